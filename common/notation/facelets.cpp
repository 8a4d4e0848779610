#include "common/notation/facelets.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <vector>

#include "common/notation/characters.hpp"
#include "common/notation/forms.hpp"
#include "common/notation/notation.hpp"
#include "common/notation/stickers.hpp"

namespace cubestar {
namespace {

struct Symbol {
  char32_t code;
  std::size_t offset;
};

using Symbols = std::vector<Symbol>;

/// The symbols from `begin` on. Punctuation parts them, unless it is needed to make up `wanted`.
Symbols symbolsOf(std::string_view text, std::size_t wanted, std::size_t begin = 0) {
  Symbols symbols;
  symbols.reserve(wanted);
  for (std::size_t at = skipSpaces(text, begin); at < text.size();) {
    const auto [code, bytes] = characterAt(text, at);
    symbols.push_back({code, at});
    at = skipSpaces(text, at + bytes);
  }
  if (symbols.size() != wanted) {
    std::erase_if(symbols, [](Symbol symbol) { return isOneOf(symbol.code, kPunctuation); });
  }
  return symbols;
}

std::size_t widthOfNetRow(int row) { return stickerInNet(row, 0) ? kNetColumns : 3; }

int countOf(const Symbols& symbols, char32_t code) {
  return static_cast<int>(std::ranges::count(symbols, code, &Symbol::code));
}

bool nineOfEachCentre(const Symbols& symbols) {
  for (const Face face : kFaces) {
    const char32_t centre = symbols[centreOf(face)].code;
    if (countOf(symbols, centre) != kStickersPerFace) return false;
    for (int other = 0; other < indexOf(face); ++other) {
      if (symbols[centreOf(kFaces[other])].code == centre) return false;
    }
  }
  return true;
}

std::string_view textOf(const Source& source, Symbol symbol) {
  return source.text().substr(symbol.offset, characterAt(source.text(), symbol.offset).bytes);
}

/// Gives each sticker the face whose centre has its symbol.
WrittenStickers colourByCentres(const Symbols& symbols, const Source& source) {
  WrittenStickers stickers;
  std::u32string centres;
  for (const Face face : kFaces) {
    const Symbol centre = symbols[centreOf(face)];
    if (const std::size_t same = centres.find(centre.code); same != std::u32string::npos) {
      source.fail(
          centre.offset,
          fmt::format("impossible cube: the centres of {} and {} are both {}",
                      letterOf(kFaces[same]), letterOf(face), inQuotes(textOf(source, centre))));
    }
    centres += centre.code;
    stickers.symbols[indexOf(face)] = textOf(source, centre);
  }
  for (int i = 0; i < kStickerCount; ++i) {
    const std::size_t face = centres.find(symbols[i].code);
    if (face == std::u32string::npos) {
      source.fail(symbols[i].offset, fmt::format("{} is not the colour of any of the six centres",
                                                 inQuotes(textOf(source, symbols[i]))));
    }
    stickers.colours[i] = kFaces[face];
    stickers.offsets[i] = symbols[i].offset;
  }
  return stickers;
}

void checkCounts(const WrittenStickers& stickers) {
  std::vector<std::string> wrong;
  for (const Face face : kFaces) {
    const auto count = std::ranges::count(stickers.colours, face);
    if (count == kStickersPerFace) continue;
    wrong.push_back(fmt::format("{} has {}", inQuotes(stickers.symbols[indexOf(face)]), count));
  }
  if (wrong.empty()) return;
  throw InputError(fmt::format("impossible cube: each colour needs 9 facelets, but {}",
                               fmt::join(wrong, " and ")));
}

void checkPrintable(const Symbols& symbols, const Source& source) {
  for (const Symbol symbol : symbols) {
    if (symbol.code >= ' ' && symbol.code != kNotUtf8) continue;
    source.fail(symbol.offset, inQuotes(textOf(source, symbol)) + " is a control character");
  }
}

/// `symbols` are 54, in the order of the stickers.
Cube cubeOfSymbols(Symbols symbols, const Source& source) {
  // Case tells colours apart only if the six need it.
  std::u32string distinct;
  for (const Symbol symbol : symbols) {
    if (distinct.find(symbol.code) == std::u32string::npos) distinct += symbol.code;
  }
  if (distinct.size() > kFaceCount) {
    for (Symbol& symbol : symbols) symbol.code = toUpper(symbol.code);
  }
  const WrittenStickers stickers = colourByCentres(symbols, source);
  checkCounts(stickers);
  return assemble(stickers, source);
}

}  // namespace

Cube readFacelets(const Source& source) {
  const Symbols symbols = symbolsOf(source.text(), kStickerCount);
  checkPrintable(symbols, source);
  if (symbols.size() != kStickerCount) {
    const std::size_t start = skipSpaces(source.text());
    source.fail(start, fmt::format("a cube has 54 facelets, but {} has {}; if these are moves, "
                                   "use --input-format moves",
                                   inQuotes(trimmed(source.text())), symbols.size()));
  }
  return cubeOfSymbols(symbols, source);
}

Cube readNet(const Source& source) {
  const std::string_view text = source.text();
  Symbols symbols(kStickerCount);
  int row = 0;
  for (std::size_t begin = 0, end = 0; begin < text.size(); begin = end + 1) {
    end = std::min(text.find('\n', begin), text.size());
    const std::string_view line = text.substr(begin, end - begin);
    if (row < kNetRows ? !isNetRow(line, row) : isBlankOrComment(line)) continue;
    const std::size_t start = skipSpaces(text, begin);
    if (row == kNetRows) source.fail(start, source.quoteWord(start) + " follows the net's 9 rows");

    const Symbols cells = symbolsOf(text.substr(0, end), widthOfNetRow(row), begin);
    checkPrintable(cells, source);
    if (cells.size() != widthOfNetRow(row)) {
      source.fail(start, fmt::format("this row of a net needs {} facelets, but {} has {}",
                                     widthOfNetRow(row), inQuotes(trimmed(line)), cells.size()));
    }
    auto cell = cells.begin();
    for (int column = 0; column < kNetColumns; ++column) {
      if (const auto sticker = stickerInNet(row, column)) symbols[*sticker] = *cell++;
    }
    ++row;
  }
  if (row < kNetRows) throw InputError(fmt::format("the net has only {} of its 9 rows", row));
  return cubeOfSymbols(symbols, source);
}

bool hasNineOfEachCentre(std::string_view text) {
  if (text.size() < kStickerCount) return false;
  const Symbols symbols = symbolsOf(text, kStickerCount);
  return symbols.size() == kStickerCount && nineOfEachCentre(symbols);
}

bool fitsNetRow(std::string_view line, int row) {
  return symbolsOf(line, widthOfNetRow(row)).size() == widthOfNetRow(row);
}

std::string toFacelets(const Cube& cube) {
  std::string facelets;
  for (const Face colour : stickersOf(cube)) facelets += letterOf(colour);
  return facelets;
}

}  // namespace cubestar

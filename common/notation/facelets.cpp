#include "common/notation/facelets.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>

#include "common/notation/characters.hpp"
#include "common/notation/forms.hpp"

namespace cubestar {
namespace {

void refuseControlCharacters(std::span<const std::string_view> symbols, const Source& source) {
  for (const std::string_view symbol : symbols) {
    const char32_t code = characterAt(symbol, 0).code;
    if (code < ' ' || code == kNotUtf8)
      source.fail(symbol, inQuotes(symbol) + " is a control character");
  }
}

Symbols symbolsInNet(const Source& source) {
  Symbols symbols;
  int row = 0;
  for (const std::string_view line : splitAt(source.text(), '\n')) {
    if (!isNetRow(line, row)) continue;
    const std::string_view text = trimmed(line);
    if (row == kNetRows) source.fail(text, inQuotes(text) + " follows the net's 9 rows");
    const std::vector<std::string_view> cells = symbolsOf(text, widthOfNetRow(row));
    refuseControlCharacters(cells, source);
    if (cells.size() != widthOfNetRow(row)) {
      source.fail(text, fmt::format("this row of a net needs {} facelets, but {} has {}",
                                    widthOfNetRow(row), inQuotes(text), cells.size()));
    }
    auto cell = cells.begin();
    for (int column = 0; column < kNetColumns; ++column) {
      if (const auto sticker = stickerInNet(row, column)) symbols[*sticker] = *cell++;
    }
    ++row;
  }
  if (row < kNetRows) throw InputError(fmt::format("the net has only {} of its 9 rows", row));
  return symbols;
}

/// Numbers each sticker by the first that is the same as it. Returns how many differ.
int numberAlike(const Symbols& symbols, Colours& colours, const auto& same) {
  std::vector<std::uint8_t> firsts;
  for (std::uint8_t i = 0; i < kStickerCount; ++i) {
    if (colours[i] == kNoColour) continue;
    const auto first =
        std::ranges::find_if(firsts, [&](int j) { return same(symbols[i], symbols[j]); });
    colours[i] = first == firsts.end() ? firsts.emplace_back(i) : *first;
  }
  return static_cast<int>(firsts.size());
}

void refuseWrongColours(const Colours& colours, const Symbols& symbols, const Source& source) {
  const Stickers stickers = stickersOf(colours);
  for (const Face face : kFaces) {
    const std::string_view centre = symbols[centreOf(face)];
    if (colours[centreOf(face)] == kNoColour) {
      source.fail(centre, fmt::format("the centre of {} is blank, but the centres name the faces",
                                      letterOf(face)));
    }
    if (const Face first = stickers[centreOf(face)]; first != face) {
      source.fail(centre, fmt::format("impossible cube: the centres of {} and {} are both {}",
                                      letterOf(first), letterOf(face), inQuotes(centre)));
    }
  }
  for (int i = 0; i < kStickerCount; ++i) {
    if (stickers[i] != kBlank || colours[i] == kNoColour) continue;
    source.fail(symbols[i], inQuotes(symbols[i]) + " is not the colour of any of the six centres");
  }
  const bool whole = std::ranges::count(colours, kNoColour) == 0;
  std::vector<std::string> wrong;
  for (const Face face : kFaces) {
    const auto count = std::ranges::count(stickers, face);
    if (count > kStickersPerFace || (whole && count < kStickersPerFace)) {
      wrong.push_back(fmt::format("{} has {}", inQuotes(symbols[centreOf(face)]), count));
    }
  }
  if (wrong.empty()) return;
  throw InputError(fmt::format("impossible cube: each colour needs 9 facelets, but {}",
                               fmt::join(wrong, " and ")));
}

}  // namespace

std::vector<std::string_view> symbolsOf(std::string_view text, std::size_t wanted) {
  std::vector<std::string_view> symbols;
  symbols.reserve(wanted);
  for (std::size_t at = skipSpaces(text); at < text.size();) {
    at = skipSpaces(text,
                    at + symbols.emplace_back(text.substr(at, characterAt(text, at).bytes)).size());
  }
  // Punctuation parts the symbols, unless it is needed to make up their number.
  if (symbols.size() == wanted) return symbols;
  std::erase_if(symbols, [quoted = contains(text, "['")](auto symbol) {
    return isPunctuation(characterAt(symbol, 0).code) || (quoted && symbol == "'");
  });
  if (symbols.size() <= wanted || wanted != kStickerCount) return symbols;
  const std::vector<std::string_view> words = wordsOf(text);
  return words.size() == wanted ? words : symbols;
}

Symbols symbolsOf(const Source& source, const FaceletOrder& order) {
  if (isNet(source.text())) return symbolsInNet(source);
  const std::string_view text = trimmed(source.text());
  const std::vector<std::string_view> written = symbolsOf(text, kStickerCount);
  refuseControlCharacters(written, source);
  if (written.size() != kStickerCount) {
    source.fail(text, fmt::format("a cube has 54 facelets, but {} has {}; if these are moves, use "
                                  "--input-format moves",
                                  inQuotes(text), written.size()));
  }
  Symbols symbols;
  for (int i = 0; i < kStickerCount; ++i) symbols[order[i]] = written[i];
  return symbols;
}

Colours coloursOf(const Symbols& symbols) {
  // The sign for a blank is a colour like any other if a centre and eight more stickers have it.
  Colours colours{};
  for (int i = 0; i < kStickerCount; ++i) {
    const auto isItsCentre = [&](Face face) { return symbols[centreOf(face)] == symbols[i]; };
    if (isBlankSymbol(symbols[i]) &&
        (std::ranges::none_of(kFaces, isItsCentre) ||
         std::ranges::count(symbols, symbols[i]) != kStickersPerFace)) {
      colours[i] = kNoColour;
    }
  }
  const int distinct = numberAlike(symbols, colours, std::equal_to());
  if (distinct == kStickerCount) {
    // Each sticker has a number of its own, and each nine of those are a colour.
    Colours numbered = colours;
    for (int i = 0; i < kStickerCount; ++i) {
      int number = kStickerCount;
      const char* const end = symbols[i].data() + symbols[i].size();
      const std::string_view rest(std::from_chars(symbols[i].data(), end, number).ptr, end);
      const bool isWhole = rest.find_first_not_of(".0") == std::string_view::npos;  // As `7.0` is.
      if (!isWhole || number < 0 || number >= kStickerCount) return colours;
      numbered[i] = static_cast<std::uint8_t>(number / kStickersPerFace);
    }
    return numbered;
  }
  // Case tells colours apart only if the six need it.
  if (distinct > kFaceCount) {
    Colours folded = colours;
    const auto same = [](auto a, auto b) { return lowerCase(a) == lowerCase(b); };
    if (numberAlike(symbols, folded, same) >= kFaceCount) return folded;
  }
  return colours;
}

Stickers stickersOf(const Colours& colours) {
  std::array<Face, 256> faces{};
  faces.fill(kBlank);
  for (int i = kFaceCount - 1; i >= 0; --i) faces[colours[centreOf(kFaces[i])]] = kFaces[i];
  Stickers stickers{};
  for (int i = 0; i < kStickerCount; ++i) stickers[i] = faces[colours[i]];
  return stickers;
}

std::optional<Cube> wholeCubeOf(const Colours& colours) {
  const Stickers stickers = stickersOf(colours);
  return std::ranges::count(stickers, kBlank) == 0 ? assemble(stickers) : std::nullopt;
}

Position positionOf(const Symbols& symbols, const Source& source) {
  const Colours colours = coloursOf(symbols);
  refuseWrongColours(colours, symbols, source);
  const Stickers stickers = stickersOf(colours);
  const std::optional<Cube> cube = assemble(stickers);
  if (!cube) refuseStickers(stickers, symbols, source);
  Position position(*cube);
  for (int i = 0; i < kStickerCount; ++i) position.blanks[i] = stickers[i] == kBlank;
  return position;
}

std::string toFacelets(const Position& position) {
  std::string facelets;
  for (const Face colour : stickersOf(position.cube)) {
    facelets += position.blanks[facelets.size()] ? '-' : letterOf(colour);
  }
  return facelets;
}

}  // namespace cubestar

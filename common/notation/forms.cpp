#include "common/notation/forms.hpp"

#include <algorithm>
#include <string>

#include "common/notation/characters.hpp"
#include "common/notation/facelets.hpp"
#include "common/notation/move_parser.hpp"
#include "common/notation/stickers.hpp"

namespace cubestar {
namespace {

constexpr std::size_t kFewestFacelets = 40;
constexpr std::size_t kShortestFace = kStickersPerFace - 1;  // with a facelet left out
constexpr std::size_t kFewestPieces = 12;
constexpr std::size_t kFewestEdges = 8;
constexpr std::size_t kMostColours = kFaceCount + 2;  // with a slip or two

bool partsWords(char32_t code) {
  if (isUpper(code) || isDigit(code)) return false;
  return isSpace(code) || isOneOf(code, "():") || isOneOf(code, kPunctuation);
}

/// Counts over the words that have no suffix, since only those can be part of a position.
struct Census {
  std::size_t edges = 0;    ///< Words of two face letters.
  std::size_t corners = 0;  ///< Of three.
  std::size_t symbols = 0;
  std::size_t inLongWords = 0;
  std::size_t foreign = 0;  ///< Symbols that are no move letters.
  bool suffixed = false;    ///< Whether there are other words.
  std::u32string colours;

  explicit Census(std::string_view text) {
    for (auto word = nextWord(text, 0); !word.empty(); word = nextWord(text, endOf(text, word))) {
      if (hasSuffix(word)) {
        suffixed = true;
      } else {
        add(word);
      }
    }
  }

  void add(std::string_view word) {
    std::size_t length = 0;
    bool faceLetters = true;
    for (std::size_t at = 0; at < word.size(); at += characterAt(word, at).bytes, ++length) {
      const char32_t code = characterAt(word, at).code;
      faceLetters = faceLetters && faceNamed(toUpper(code));
      if (!isMoveLetter(code) && !(code == 'w' && at > 0 && faceNamed(word[at - 1]))) ++foreign;
      if (colours.size() <= kMostColours && colours.find(toUpper(code)) == std::u32string::npos) {
        colours += toUpper(code);
      }
    }
    symbols += length;
    if (length >= kShortestFace) inLongWords += length;
    if (faceLetters && length == 2) ++edges;
    if (faceLetters && length == 3) ++corners;
  }

  [[nodiscard]] bool isReid() const {
    return edges >= kFewestEdges && edges + corners >= kFewestPieces;
  }

  [[nodiscard]] bool isFacelets() const {
    const bool fewColours = colours.size() <= kMostColours;
    if (inLongWords >= kFewestFacelets) return fewColours || foreign < kShortestFace;
    if (symbols < kFewestFacelets || !fewColours) return false;
    return 3 * corners >= kFewestFacelets || (!suffixed && foreign >= kShortestFace);
  }
};

bool isComment(std::string_view text) { return text.starts_with('#') || text.starts_with("//"); }

}  // namespace

std::string_view nextWord(std::string_view text, std::size_t offset) {
  const auto skipWhile = [&](bool parting) {
    for (auto next = characterAt(text, offset); next.bytes > 0 && partsWords(next.code) == parting;
         next = characterAt(text, offset)) {
      offset += next.bytes;
    }
    return offset;
  };
  const std::size_t begin = skipWhile(true);
  return text.substr(begin, skipWhile(false) - begin);
}

bool hasSuffix(std::string_view text) {
  for (std::size_t at = 1; at < text.size(); ++at) {
    if (!isMoveLetter(text[at - 1]) && text[at - 1] != 'w') continue;
    const char32_t code = characterAt(text, at).code;
    if (isDigit(code) || isPrime(code) || code == 'i' || code == U'\u00B2') return true;
  }
  return false;
}

InputFormat formOf(const Source& source) {
  const std::string_view text = source.text();
  if (text.size() < kFewestPieces * 3 - 1) return InputFormat::Moves;
  const Census census(text);
  if (census.isReid()) return InputFormat::Reid;
  if (census.isFacelets() || isBareFacelets(text)) return InputFormat::Facelets;
  if (census.suffixed || !hasNineOfEachCentre(text)) return InputFormat::Moves;
  if (census.foreign > 0) return InputFormat::Facelets;
  source.fail(skipSpaces(text), inQuotes(trimmed(text)) +
                                    " fits both moves and facelets; choose with --input-format");
}

bool isBareFacelets(std::string_view text) {
  if (text.size() < kStickerCount) return false;
  std::size_t symbols = 0;
  for (std::size_t at = 0; at < text.size(); at += characterAt(text, at).bytes) {
    if (!isSpace(characterAt(text, at).code)) {
      ++symbols;
    } else if (text[at] == ' ' && symbols % kStickersPerFace != 0) {
      return false;
    }
  }
  return symbols == kStickerCount && hasNineOfEachCentre(text);
}

bool isBlankOrComment(std::string_view line) {
  const std::string_view text = line.substr(skipSpaces(line));
  return text.empty() || (isComment(text) && !isBareFacelets(text));
}

bool opensNet(std::string_view line, InputFormat format) {
  if (format == InputFormat::Moves || format == InputFormat::Reid) return false;
  if (format == InputFormat::Auto) {
    // `  R U'`, `  R, U, F` and `  (R)` are moves.
    if (skipSpaces(line) == 0 || hasSuffix(line)) return false;
    if (line.find_first_of(",([") != std::string_view::npos) return false;
  }
  const std::string_view text = trimmed(line);
  const bool wideTurn = countCharacters(text) == 4 && text.find(' ') != std::string_view::npos;
  return !isComment(text) && !wideTurn && fitsNetRow(text, 0);
}

bool isNetRow(std::string_view line, int row) {
  return !isBlankOrComment(line) || fitsNetRow(line, row);
}

bool isNet(std::string_view text, InputFormat format) {
  if (format == InputFormat::Moves || format == InputFormat::Reid) return false;
  if (text.find('\n') == std::string_view::npos) return false;
  // The first row may have lost its indent to a paste, so a full middle row is proof enough.
  int row = 0;
  bool indented = false;
  for (std::size_t begin = 0, end = 0; begin < text.size(); begin = end + 1) {
    end = std::min(text.find('\n', begin), text.size());
    const std::string_view line = text.substr(begin, end - begin);
    if (row == 0 ? isBlankOrComment(line) : !isNetRow(line, row)) continue;
    if (row == 0 && !opensNet(line, InputFormat::Facelets)) return false;
    if (row == 0) indented = opensNet(line, InputFormat::Auto);
    if (row > 0 && (indented || (fitsNetRow(line, 3) && !hasSuffix(line)))) return true;
    ++row;
  }
  return false;
}

}  // namespace cubestar

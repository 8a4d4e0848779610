#include "common/notation/forms.hpp"

#include <algorithm>
#include <map>

#include "common/notation/characters.hpp"
#include "common/notation/facelets.hpp"
#include "common/notation/move_parser.hpp"

namespace cubestar {
namespace {

constexpr int kFewestFacelets = 40;
constexpr int kShortestFace = kStickersPerFace - 1;  // A facelet may have been left out.
constexpr int kFewestPieces = 12;
constexpr int kFewestEdges = 8;
constexpr int kMostSlips = 2;

/// Counts over the words that have no suffix, since only those can be part of a position.
struct Census {
  int words = 0;
  int edges = 0;    ///< Words of two face letters.
  int corners = 0;  ///< Of three.
  int symbols = 0;
  int inLongWords = 0;
  int foreign = 0;   ///< Symbols that are no move letters.
  int suffixed = 0;  ///< The other words.
  std::map<char32_t, int> colours;

  void add(std::string_view word) {
    int length = 0;
    bool faceLetters = true;
    for (std::size_t at = 0; at < word.size(); at += characterAt(word, at).bytes, ++length) {
      const char32_t code = characterAt(word, at).code;
      faceLetters = faceLetters && faceNamed(toUpper(code));
      if (!isMoveLetter(code) && !(code == 'w' && at > 0 && faceNamed(word[at - 1]))) ++foreign;
      ++colours[toUpper(code)];
    }
    ++words;
    symbols += length;
    if (length >= kShortestFace) inLongWords += length;
    if (faceLetters && length == 2) ++edges;
    if (faceLetters && length == 3) ++corners;
  }

  [[nodiscard]] bool isFacelets() const {
    const bool fewColours = colours.size() <= kFaceCount + kMostSlips;
    if (inLongWords >= kFewestFacelets) return fewColours || foreign < kShortestFace;
    if (words == kStickerCount && suffixed == 0 && foreign > 0) return true;
    if (symbols < kFewestFacelets || !fewColours) return false;
    if (3 * corners >= kFewestFacelets || (suffixed == 0 && foreign >= kShortestFace)) return true;
    // Letters spaced one by one are moves, unless they come to about nine of each of six.
    const auto aboutNine = [](auto colour) {
      return std::abs(colour.second - kStickersPerFace) <= kMostSlips;
    };
    return suffixed <= 1 && std::abs(symbols - kStickerCount) <= kMostSlips &&
           std::ranges::count_if(colours, aboutNine) == kFaceCount;
  }
};

bool isComment(std::string_view text) { return text.starts_with('#') || text.starts_with("//"); }

}  // namespace

bool isPunctuation(char32_t code) {
  return isOneOf(code, ",;|/[]()") || (code >= U'\u2500' && code < U'\u2580');
}

std::vector<std::string_view> wordsOf(std::string_view text) {
  std::vector<std::string_view> words;
  for (std::size_t begin = 0, at = 0; at <= text.size();) {
    const auto [code, bytes] = characterAt(text, at);
    const bool parts =
        !isUpper(code) && (bytes == 0 || isSpace(code) || code == ':' || isPunctuation(code));
    if (parts && at > begin) words.push_back(text.substr(begin, at - begin));
    at += std::max<std::size_t>(bytes, 1);
    if (parts) begin = at;
  }
  return words;
}

bool hasSuffix(std::string_view text) {
  for (std::size_t at = 1; at < text.size(); ++at) {
    if (!isMoveLetter(text[at - 1]) && text[at - 1] != 'w') continue;
    // A program may print each sticker in quotes: `['U', 'R']`.
    if (at > 2 && text[at - 2] == '\'' && isOneOf(text[at - 3], "[ ,")) continue;
    const char32_t code = characterAt(text, at).code;
    if (isDigit(code) || isPrime(code) || code == 'i' || code == U'\u00B2') return true;
  }
  return false;
}

InputFormat formOf(std::string_view text) {
  if (text.size() < kFewestPieces * 3 - 1) return InputFormat::Moves;
  Census census;
  for (const std::string_view word : wordsOf(text))
    hasSuffix(word) ? void(++census.suffixed) : census.add(word);
  if (census.edges >= kFewestEdges && census.edges + census.corners >= kFewestPieces)
    return InputFormat::Reid;
  return census.isFacelets() || isBareFacelets(text) ? InputFormat::Facelets : InputFormat::Moves;
}

bool isBareFacelets(std::string_view text) {
  if (text.size() < kStickerCount) return false;
  // Moves with suffixes could pass the count by chance, but they are not spaced in nines.
  const std::string_view firstWord = trimmed(text).substr(0, trimmed(text).find(' '));
  if (firstWord.size() < kStickersPerFace && hasSuffix(text)) return false;
  const std::vector<std::string_view> symbols = symbolsOf(text, kStickerCount);
  if (symbols.size() != kStickerCount) return false;
  return std::ranges::all_of(kFaces, [&](Face face) {
    const auto isLikeIt = [&](Face other) {
      return symbols[centreOf(other)] == symbols[centreOf(face)];
    };
    return std::ranges::count(symbols, symbols[centreOf(face)]) == kStickersPerFace &&
           std::ranges::count_if(kFaces, isLikeIt) == 1;
  });
}

bool isBlankOrComment(std::string_view line) {
  const std::string_view text = trimmed(line);
  return text.empty() || (isComment(text) && !isBareFacelets(text));
}

bool hasSymbols(std::string_view line, std::size_t count) {
  // `Rw U` is three symbols too, but unevenly spaced.
  const std::vector<std::string_view> words = wordsOf(line);
  const auto isWideTurn = [](auto word) { return word.size() == 2 && word[1] == 'w'; };
  return !hasSuffix(line) && std::ranges::none_of(words, isWideTurn) &&
         symbolsOf(line, count).size() == count;
}

bool opensNet(std::string_view line) {
  return skipSpaces(line) > 0 && line.find_first_of(",([") == std::string_view::npos &&
         !isBlankOrComment(line) && hasSymbols(line, 3);
}

bool isNetRow(std::string_view line, int row) {
  const bool border =
      wordsOf(line).empty() ||
      (contains(line, "+-") && line.find_first_not_of("+-| \t\r") == std::string_view::npos);
  if (!border && !isBlankOrComment(line)) return true;
  return row < kNetRows && symbolsOf(line, widthOfNetRow(row)).size() == widthOfNetRow(row);
}

bool isNet(std::string_view text) {
  if (!contains(text, "\n")) return false;
  // The first row may have no indent, so a full middle row is proof enough.
  int row = 0;
  bool indented = false;
  for (const std::string_view line : splitAt(text, '\n')) {
    if (!isNetRow(line, row) || (row == 0 && isBlankOrComment(line))) continue;
    if (row == 0 && symbolsOf(line, 3).size() > 4) return false;
    if (row == 0) indented = opensNet(line);
    if (row++ > 0 && (indented || hasSymbols(line, kNetColumns))) return true;
  }
  return false;
}

}  // namespace cubestar

#include "solver/input/looks.hpp"

#include <algorithm>
#include <bitset>
#include <string>

#include "common/notation/characters.hpp"
#include "common/notation/forms.hpp"
#include "common/notation/move_parser.hpp"

namespace cubestar {
namespace {

/// A move, or moves with no spaces between them. One wrong letter in five is let through.
bool looksLikeMoves(std::string_view word) {
  word = word.substr(0, word.find('@'));
  if (word.starts_with('"') || word.starts_with('`')) word.remove_prefix(1);
  int moves = 0;
  int others = 0;
  for (std::size_t at = 0; at < word.size(); at += characterAt(word, at).bytes) {
    const char32_t code = characterAt(word, at).code;
    if (isMoveLetter(code) && (moves == 0 || !isLower(code) || hasSuffix(word))) {
      ++moves;
    } else if (moves == 0 || !(isDigit(code) || isPrime(code) || isOneOf(code, "wi\""))) {
      ++others;
    }
  }
  return moves > 0 && 4 * others <= moves;
}

}  // namespace

Likeness likenessToCube(std::string_view text) {
  std::bitset<256> bytes;
  for (const unsigned char byte : text) bytes.set(byte);
  // A rule of dashes has as many symbols as a cube, but too few kinds of them.
  if (bytes.count() > 4 && formOf(text) != InputFormat::Moves) return Likeness::Strong;

  int words = 0;
  int moves = 0;
  int inRow = 0;
  int longestRow = 0;
  for (const std::string_view word : wordsOf(text.substr(0, text.find("//")))) {
    if (std::ranges::all_of(word, isDigit)) continue;  // It is a count or a time.
    ++words;
    inRow = looksLikeMoves(word) ? inRow + 1 : 0;
    moves += inRow > 0 ? 1 : 0;
    longestRow = std::max(longestRow, inRow);
  }
  if (2 * moves <= words) return longestRow < 3 ? Likeness::None : Likeness::Slight;
  const bool unspacedMoves = trimmed(text).size() > 4 && wordsOf(text).size() == 1;
  return moves > 1 || unspacedMoves ? Likeness::Strong : Likeness::Slight;
}

bool startsWithTurn(std::string_view text) {
  const std::vector<std::string_view> words = wordsOf(text);
  return !words.empty() && faceNamed(words[0][0]) &&
         (words[0].size() == 1 || (hasSuffix(words[0]) && words[0] != "F2L"));
}

Puzzle puzzleNamed(std::string_view value) {
  constexpr std::size_t kLongestName = 30;
  if (value.size() > kLongestName) return Puzzle::Unknown;
  const std::string name = ' ' + lowerCase(trimmed(value)) + ' ';
  const auto hasAny = [&](std::string_view parts) {
    return std::ranges::any_of(splitAt(parts, ','),
                               [&](auto part) { return contains(name, part); });
  };
  if (hasAny(" pyr,minx,skewb, skb, mega , mgm,clock, clk, sq1, sq-1, sqr,square, fto, redi "))
    return Puzzle::Other;

  // The size comes first, as in `444`, `4x4` and `4BLD`.
  const std::size_t at = std::min(name.find_first_of("23456789"), name.size() - 1);
  const std::string size(1, name[at]);
  const std::string_view rest = std::string_view(name).substr(at + 1);
  const bool tripled =
      rest.starts_with(size + size) && !isDigit(rest[2]) && !isOneOf(rest[2], ".,:");
  const bool crossed =
      (rest.starts_with('x') || rest.starts_with("\u00D7")) && contains(rest, size);
  if (size != " " && !isDigit(name[at - 1]) && name[at - 1] != '.' &&
      (tripled || crossed || rest.starts_with("bld"))) {
    return size == "3" ? Puzzle::ThreeByThree : Puzzle::Other;
  }
  return hasAny(" 3 ,oh ,hand,bld,blind,fmc,fewest,feet,rubik") ? Puzzle::ThreeByThree
                                                                : Puzzle::Unknown;
}

}  // namespace cubestar

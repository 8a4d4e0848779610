#include "solver/input/looks.hpp"

#include <algorithm>
#include <bitset>
#include <string>

#include "common/notation/characters.hpp"
#include "common/notation/forms.hpp"
#include "common/notation/move_parser.hpp"

namespace cubestar {
namespace {

/// A move, or moves with no spaces between them. One wrong letter in six is let through.
bool looksLikeMoves(std::string_view word) {
  word = word.substr(0, word.find('@'));
  if (word.starts_with('"')) word.remove_prefix(1);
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
  return moves > 0 && 5 * others <= moves;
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
  for (const std::string_view word : wordsOf(text.substr(0, text.find("//")))) {
    if (std::ranges::all_of(word, isDigit)) continue;  // It is a count or a time.
    ++words;
    inRow = looksLikeMoves(word) ? inRow + 1 : 0;
    moves += inRow > 0 ? 1 : 0;
    if (inRow == 3) return Likeness::Strong;
  }
  if (2 * moves <= words) return Likeness::None;
  const bool unspacedMoves = trimmed(text).size() > 4 && wordsOf(text).size() == 1;
  return moves > 1 || unspacedMoves ? Likeness::Strong : Likeness::Slight;
}

Puzzle puzzleNamed(std::string_view value) {
  constexpr std::size_t kLongestName = 30;
  if (value.size() > kLongestName) return Puzzle::Unknown;
  std::string name;
  for (const char letter : lowerCase(value)) {
    if (isDigit(letter) || (isLower(letter) && letter != 'x') || letter == '.') name += letter;
  }
  const auto hasAny = [&](std::string_view parts) {
    return std::ranges::any_of(splitAt(parts, ' '),
                               [&](auto part) { return contains(name, part); });
  };
  if (hasAny("pyr pyra skewb skb mega mgm amin omin clock clk sq1 sqr square fto redi ivy magic") ||
      name == "min")
    return Puzzle::Other;

  // The size is in the first digits, as in `444`, `4x4` and `4BLD`.
  const std::size_t begin = std::min(name.find_first_of("0123456789"), name.size());
  const std::string size = name.substr(begin, name.find_first_not_of("0123456789.", begin) - begin);
  const bool crossed = contains(lowerCase(value), "x") || contains(value, "\u00D7");
  if (size.size() == 3 || (size.size() == 2 && crossed) || (size.size() == 1 && hasAny("bld"))) {
    if (size.find_first_not_of('3') == std::string::npos) return Puzzle::ThreeByThree;
    if (size[0] > '1' && size[0] < '8' && size[1] != '.' &&
        (crossed || size.find_first_not_of(size[0]) == std::string::npos)) {
      return Puzzle::Other;
    }
  }
  return name == "oh" || name == "3" || hasAny("3oh hand bld blind fmc fewest feet rubik")
             ? Puzzle::ThreeByThree
             : Puzzle::Unknown;
}

}  // namespace cubestar

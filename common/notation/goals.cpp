// Goals as text: a name, a position or a mask.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "common/notation/characters.hpp"
#include "common/notation/facelets.hpp"
#include "common/notation/forms.hpp"
#include "common/notation/notation.hpp"

namespace cubestar {
namespace {

bool isAlphanumeric(char32_t code) { return isDigit(code) || isUpper(toUpper(code)); }

/// Letters and digits stay. Other symbols give way to unused ones, which any reader takes.
Goal::Mask maskOf(const Symbols& symbols) {
  std::string_view spare = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
  Goal::Mask mask{};
  for (int i = 0; i < kStickerCount; ++i) {
    const std::string_view symbol = symbols[i];
    if (const auto first = std::ranges::find(symbols, symbol) - symbols.begin(); first < i) {
      mask[i] = mask[first];
    } else if (isBlankSymbol(symbol)) {
      mask[i] = '-';
    } else if (symbol.size() == 1 && isAlphanumeric(symbol[0])) {
      mask[i] = symbol[0];
    } else {
      while (std::ranges::count(symbols, spare.substr(0, 1)) > 0) spare.remove_prefix(1);
      mask[i] = spare[0];
      spare.remove_prefix(1);
    }
  }
  return mask;
}

/// Six symbols and no blank are a position, legal or not.
bool isMask(const Symbols& symbols) {
  if (wholeCubeOf(coloursOf(symbols))) return false;
  return std::ranges::any_of(symbols, isBlankSymbol) ||
         std::set(symbols.begin(), symbols.end()).size() != kFaceCount;
}

/// Whether the text is 54 symbols, unspaced or in nines. Any symbols may be a mask's, so such a
/// text has no margins, and only a prime makes it moves.
bool isBareMask(std::string_view text) {
  const auto inNines = [](auto word) { return countCharacters(word) % kStickersPerFace == 0; };
  return symbolsOf(text, kStickerCount).size() == kStickerCount && !contains(text, "'") &&
         std::ranges::all_of(splitAt(trimmed(text), ' '), inNines);
}

[[noreturn]] void refuseName(std::string_view name) {
  std::vector<std::string_view> names;
  for (const NamedGoal& goal : namedGoals()) names.push_back(goal.name);
  throw InputError(
      fmt::format("{} is not a goal's name, a position or a mask of 54 facelets; the names are {}, "
                  "and moves take spaces between them",
                  inQuotes(name), fmt::join(names, ", ")));
}

}  // namespace

Goal readGoal(std::string_view text, const Notation& notation) {
  const std::string_view word = trimmed(text);
  if (const std::optional<Goal> goal = Goal::named(word)) return *goal;

  Source source(text);
  const bool bare = notation.format == InputFormat::Auto && isBareMask(text);
  if (bare || settleForm(source, notation.format) == InputFormat::Facelets) {
    const std::size_t count = symbolsOf(source.text(), kStickerCount).size();
    if (count == kStickerCount || isNet(text)) {
      const Symbols symbols = symbolsOf(source, notation.order);
      return isMask(symbols) ? Goal(maskOf(symbols))
                             : readCube(text, {InputFormat::Facelets, notation.order});
    }
    throw InputError(
        fmt::format("a mask or a position has 54 facelets, but {} has {}", inQuotes(word), count));
  }

  // Steps such as ZBLL, LSE and F3L are spelled as moves are, but nobody means those moves. So a
  // bare word is a name, unless it is a single move.
  const bool oneWord = !word.empty() && !contains(word, " ") && !contains(word, "'");
  const auto isLetter = [](char letter) { return isUpper(toUpper(letter)) && letter != 'w'; };
  if (notation.format == InputFormat::Auto && oneWord &&
      std::ranges::count_if(word, isLetter) > 1 &&
      word.find_first_of(",[(\n\t") == std::string_view::npos) {
    refuseName(word);
  }
  try {
    return readCube(text, notation);
  } catch (const InputError&) {
    if (oneWord) refuseName(word);
    throw;
  }
}

std::string toString(const Goal& goal) {
  if (!goal.name().empty()) return std::string(goal.name());
  if (goal.isPosition()) return toFacelets(goal.position());
  Symbols symbols;
  for (int i = 0; i < kStickerCount; ++i) symbols[i] = {&goal.mask()[i], 1};
  // Centres never move, so a mask that would pass for a position can do without one.
  if (!isMask(symbols)) symbols[centreOf(Face::U)] = symbols[centreOf(Face::D)] = "-";
  return {maskOf(symbols).data(), kStickerCount};
}

}  // namespace cubestar

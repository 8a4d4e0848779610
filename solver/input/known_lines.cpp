#include "solver/input/known_lines.hpp"

#include <algorithm>
#include <initializer_list>
#include <string>

#include "common/notation/characters.hpp"

namespace cubestar {
namespace {

using Words = std::initializer_list<std::string_view>;

/// The first of the words that the text starts with, or nothing.
std::string_view prefixOf(std::string_view text, Words words) {
  const auto* const word =
      std::ranges::find_if(words, [&](auto each) { return text.starts_with(each); });
  return word == words.end() ? "" : *word;
}

bool startsWithAny(std::string_view text, Words words) { return !prefixOf(text, words).empty(); }

/// `avg of 5: 12.40 (+2)`, in lower case: only known words and figures, so that no cube is lost.
bool isTimerHeading(std::string_view text) {
  constexpr int kMostDigits = 39;  // more may be facelets
  const Words openers = {"average", "avg",     "ao",     "best",   "current", "generated", "mean",
                         "mo",      "session", "single", "solves", "time",    "total",     "worst"};
  const Words others = {"by", "cstimer", "dnf",   "list",         "n/a",
                        "of", "on",      "times", "twisty timer", "\u03C3"};
  if (prefixOf(text, openers).empty() || std::ranges::count_if(text, isDigit) > kMostDigits)
    return false;
  while (!text.empty()) {
    const std::size_t word =
        std::max(prefixOf(text, openers).size(), prefixOf(text, others).size());
    const auto [code, bytes] = characterAt(text, 0);
    if (word == 0 && !isSpace(code) && !isOneOf(code, "0123456789.,;:/()=+-")) return false;
    text.remove_prefix(word == 0 ? bytes : word);
  }
  return true;
}

}  // namespace

bool isHeading(std::string_view line) {
  const std::string text = lowerCase(trimmed(line));
  const bool fence = text.starts_with("```") && std::all_of(text.begin() + 3, text.end(), isLower);
  const bool emptyRow = !text.empty() && text.find_first_not_of(",; ") == std::string::npos;
  return fence || emptyRow || isTimerHeading(text) ||
         (text.starts_with("sep=") && text.size() <= 5);
}

bool isCaption(std::string_view line) {
  return startsWithAny(line, {"Facelets: ", "Reid: ", "Symmetry: ", "Lower bound: ", "Move "});
}

bool isFailureReport(std::string_view line) {
  return startsWithAny(line, {"error:", "timeout:", "no solution"});
}

std::optional<std::string_view> foreignFileKind(std::string_view firstLine) {
  if (startsWithAny(firstLine, {"PK\x03\x04", "\xD0\xCF\x11\xE0"})) {
    return "the input is a workbook, a document or a zip file; save it as CSV or plain text";
  }
  if (startsWithAny(firstLine, {"\x1F\x8B", "\x28\xB5\x2F\xFD"})) {
    return "the input is compressed; unpack it first";
  }
  if (startsWithAny(firstLine, {"\xFF\xFE", "\xFE\xFF"}) ||
      firstLine.substr(0, 2).find('\0') != std::string_view::npos) {
    return "the input is not in the UTF-8 encoding, but seems to be UTF-16; save it as UTF-8, or "
           "pass it through iconv -f UTF-16 -t UTF-8";
  }
  return std::nullopt;
}

}  // namespace cubestar

#include "common/notation/move_faults.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/notation/characters.hpp"
#include "common/notation/move_parser.hpp"

namespace cubestar {
namespace {

bool endsWord(char32_t code) { return isSpace(code) || code == ',' || code == kEndOfText; }

std::size_t startOfWord(std::string_view text, std::size_t offset) {
  while (!endsWord(characterBefore(text, offset).code))
    offset -= characterBefore(text, offset).bytes;
  return offset;
}

/// The character, the word that it is in, and its number if it may only look like another.
std::string describe(const Source& source, std::size_t offset) {
  const auto [code, bytes] = characterAt(source.text(), offset);
  const std::string character = inQuotes(source.text().substr(offset, bytes));
  const std::string word = source.quoteWord(startOfWord(source.text(), offset));
  return character +
         (code < 0x80 ? "" : fmt::format(" (U+{:04X})", static_cast<std::uint32_t>(code))) +
         (word == character ? "" : " in " + word);
}

/// Whether the word at `offset` starts as `Cubes` or `easy` do.
bool isProse(std::string_view text, std::size_t offset) {
  const std::string_view rest = text.substr(startOfWord(text, offset) + 1, 3);
  return rest.size() == 3 && std::ranges::all_of(rest, isLower);
}

std::string causeAt(const Source& source, std::size_t offset) {
  const std::string_view text = source.text();
  const char32_t code = characterAt(text, offset).code;
  if (isDigit(code)) {
    const bool layer =
        isMoveLetter(characterAt(text, text.find_first_not_of("0123456789-", offset)).code);
    return source.quoteWord(offset) +
           (layer ? " numbers a layer, as on a bigger cube; only the 3x3x3 is read"
                  : " is a number with no move; a count follows its move or group with no space");
  }
  const std::string what = describe(source, offset);
  if (isPrime(code)) return "the prime " + what + " has no move of its own just before it";
  switch (code) {
    case ')':
    case ']':
      return what + " closes no bracket";
    case ':':
      return what + " is outside square brackets; a conjugate is written [A: B]";
    case '.':
    case U'\u2026':
      return what + " suggests that moves were left out";
    case ';':
    case '|':
      return what + " is not a move; if this is a table, choose its column with --column";
    case U'\uFFFD':
      return what + " stands for a character that was lost in a change of encoding";
    case U'\u00C2':
    case U'\u00E2':
      return what + " is not a move; it looks like UTF-8 that was read in another encoding";
    default:
      return what + " is not a move" +
             (isProse(text, offset) ? "; a title or a remark needs a # before it" : "");
  }
}

}  // namespace

void refuseCharacter(const Source& source, std::size_t offset) {
  source.fail(offset, causeAt(source, offset));
}

void refuseUnclosed(const Source& source, std::size_t open, std::size_t offset) {
  const std::string_view text = source.text();
  const char32_t code = characterAt(text, offset).code;
  if (code == kEndOfText) {
    source.fail(open,
                fmt::format("the bracket that opens {} is never closed", source.quoteWord(open)));
  }
  if (isOneOf(code, ")]")) {
    source.fail(offset, fmt::format(R"(the bracket "{}" does not match the "{}" before it)",
                                    text[offset], text[open]));
  }
  if (text[open] == '[' && isOneOf(code, ",:")) {
    source.fail(offset, fmt::format(R"("{}" is one too many: a commutator [A, B] has two parts)",
                                    text[offset]));
  }
  refuseCharacter(source, offset);
}

void refuseColumns(const Source& source, std::size_t offset) {
  source.fail(offset, fmt::format("the {} before {} seems to part two columns; choose one with "
                                  "--column, or put a space there",
                                  source.text()[offset] == ',' ? "comma" : "tab",
                                  source.quoteWord(skipSpaces(source.text(), offset + 1))));
}

void refuseIfName(const Source& source, std::size_t offset) {
  const std::string_view text = source.text();
  if (!isUpper(text[offset]) || !endsWord(characterBefore(text, offset).code)) return;
  std::size_t end = offset + 1;
  while (isLower(characterAt(text, end).code)) {
    if (!isMoveLetter(text[end++])) return;
  }
  if (!endsWord(characterAt(text, end).code)) return;
  source.fail(offset, fmt::format("{} looks like a name; if it is moves, put spaces between them",
                                  inQuotes(text.substr(offset, end - offset))));
}

void refuseIfTimes(const Source& source, std::size_t offset, std::size_t count) {
  if (!isOneOf(source.text()[offset], "xX")) return;
  const std::string_view before = trimmed(source.text().substr(0, offset));
  const bool afterGroup = before.ends_with(')') || before.ends_with(']');
  if (count > 3 || afterGroup || (count == 3 && before.ends_with('('))) {
    source.fail(offset,
                fmt::format(R"({0} may be a repetition or a rotation; write "(...){1}" )"
                            R"(for the first, or "{2}" for the second)",
                            source.quoteWord(offset), count, count % 4 == 2 ? "x2'" : "x'"));
  }
}

void refuseIfBracketedRotation(const Source& source, std::size_t open, std::size_t close,
                               int items) {
  const std::string_view group = source.text().substr(open, close + 1 - open);
  const auto has = [&](std::string_view any) {
    return group.find_first_of(any, 1) != std::string_view::npos;
  };
  if (has("([") || !(has("URFDLB") ? items == 1 : has("urfdlb"))) return;
  source.fail(open, fmt::format("{} is a rotation in some notations; write x, y or z for a "
                                "rotation, or parentheses for a group",
                                inQuotes(group)));
}

}  // namespace cubestar

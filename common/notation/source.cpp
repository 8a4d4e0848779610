#include "common/notation/source.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/notation/characters.hpp"

namespace cubestar {

Source::Source(std::string_view original, std::size_t indent)
    : original_(original), indent_(indent), text_(original.substr(0, kLongestText)) {
  if (original.size() > kLongestText) {
    throw InputError(fmt::format("the text is longer than the limit of {} bytes", kLongestText));
  }
}

void Source::fail(std::size_t offset, std::string_view cause) const {
  const std::string_view before = original_.substr(0, offset);
  const auto row = 1 + std::ranges::count(before, '\n');
  const std::size_t column =
      1 + countCharacters(before.substr(before.rfind('\n') + 1)) + (row == 1 ? indent_ : 0);
  throw InputError(
      fmt::format("{}column {}: {}",
                  contains(trimmed(original_), "\n") ? fmt::format("row {}, ", row) : "", column,
                  characterAt(original_, offset).code != kNotUtf8
                      ? cause
                      : inQuotes(original_.substr(offset, 1)) +
                            " is not in the UTF-8 encoding; save the file as UTF-8"));
}

std::string Source::quoteWord(std::size_t offset) const {
  std::size_t end = offset;
  while (end < text_.size() && !isSpace(characterAt(text_, end).code)) {
    end += characterAt(text_, end).bytes;
  }
  return inQuotes(text().substr(offset, end - offset));
}

}  // namespace cubestar

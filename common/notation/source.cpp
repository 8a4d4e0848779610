#include "common/notation/source.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/notation/characters.hpp"
#include "common/notation/limits.hpp"
#include "common/notation/notation.hpp"

namespace cubestar {
namespace {

std::size_t rowAt(std::string_view text, std::size_t offset) {
  if (trimmed(text).find('\n') == std::string_view::npos) return 0;
  return 1 + static_cast<std::size_t>(std::ranges::count(text.substr(0, offset), '\n'));
}

std::size_t columnAt(std::string_view text, std::size_t offset) {
  const std::string_view before = text.substr(0, offset);
  return 1 + countCharacters(before.substr(before.rfind('\n') + 1));
}

std::string_view withinLimit(std::string_view text) {
  if (text.size() > kLongestText) {
    throw InputError(fmt::format("the text is longer than the limit of {} bytes", kLongestText));
  }
  return text;
}

}  // namespace

NotationError::NotationError(std::string_view text, std::size_t offset, std::string_view cause)
    : NotationError(rowAt(text, offset), columnAt(text, offset), cause) {}

NotationError::NotationError(std::size_t row, std::size_t column, std::string_view cause)
    : InputError(row == 0 ? fmt::format("column {}: {}", column, cause)
                          : fmt::format("row {}, column {}: {}", row, column, cause)),
      row_(row),
      column_(column),
      causeBytes_(cause.size()) {}

NotationError NotationError::shifted(std::size_t columns) const {
  const std::string_view message = what();
  return {row_, row_ <= 1 ? column_ + columns : column_,
          message.substr(message.size() - causeBytes_)};
}

Source::Source(std::string_view original) : original_(withinLimit(original)), text_(original) {}

void Source::fail(std::size_t offset, std::string_view cause) const {
  if (characterAt(original_, offset).code != kNotUtf8) {
    throw NotationError(original_, offset, cause);
  }
  throw NotationError(original_, offset,
                      fmt::format("{} is not in the UTF-8 encoding; save the file as UTF-8",
                                  inQuotes(original_.substr(offset, 1))));
}

std::string Source::quoteWord(std::size_t offset) const {
  std::size_t end = offset;
  while (end < text_.size() && !isSpace(characterAt(text_, end).code)) {
    end += characterAt(text_, end).bytes;
  }
  return inQuotes(text().substr(offset, end - offset));
}

}  // namespace cubestar

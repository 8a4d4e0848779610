// A user's text while it is read.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "cubestar/types.hpp"

namespace cubestar {

// Input past these limits is refused at once.

/// Bytes in a cube's text, a line, or a row of a table.
inline constexpr std::size_t kLongestText = 100'000;
/// Brackets inside one another.
inline constexpr int kDeepestNesting = 100;
/// Any number, and the turns that a text stands for once its repetitions are written out.
inline constexpr std::size_t kMostTurns = 100'000;

/// What is not part of the cube is overwritten by spaces, so offsets stay those of the original.
class Source {
 public:
  /// `original` must outlive this, and has `indent` characters before it in its line. Throws
  /// InputError if it is too long.
  explicit Source(std::string_view original, std::size_t indent = 0);

  [[nodiscard]] std::string_view text() const { return text_; }
  /// Where a part of `text()` starts.
  [[nodiscard]] std::size_t offsetOf(std::string_view part) const {
    return static_cast<std::size_t>(part.data() - text_.data());
  }
  void blank(std::size_t begin, std::size_t end) {
    text_.replace(begin, end - begin, end - begin, ' ');
  }
  void blank(std::string_view part) { blank(offsetOf(part), offsetOf(part) + part.size()); }

  /// Throws InputError: "column 7: " and the cause, and the row too in a text of several lines.
  /// Where the byte at `offset` is not UTF-8, that is given as the cause.
  [[noreturn]] void fail(std::size_t offset, std::string_view cause) const;
  [[noreturn]] void fail(std::string_view part, std::string_view cause) const {
    fail(offsetOf(part), cause);
  }

  /// From `offset` to the next space, in quotes.
  [[nodiscard]] std::string quoteWord(std::size_t offset) const;

 private:
  std::string_view original_;
  std::size_t indent_;
  std::string text_;
};

}  // namespace cubestar

// A user's text while it is read.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace cubestar {

/// What is not part of the cube is overwritten by spaces, so offsets stay those of the original.
class Source {
 public:
  /// `original` must outlive this. Throws InputError if it is too long.
  explicit Source(std::string_view original);

  [[nodiscard]] std::string_view text() const { return text_; }
  void blank(std::size_t begin, std::size_t end) {
    text_.replace(begin, end - begin, end - begin, ' ');
  }

  /// Throws NotationError. Where the byte at `offset` is not UTF-8, that is given as the cause.
  [[noreturn]] void fail(std::size_t offset, std::string_view cause) const;

  /// From `offset` to the next space, in quotes.
  [[nodiscard]] std::string quoteWord(std::size_t offset) const;

 private:
  std::string_view original_;
  std::string text_;
};

}  // namespace cubestar

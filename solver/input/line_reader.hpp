// Lines from a file descriptor, in a buffer of fixed size.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace cubestar {

struct Line {
  std::uint64_t number;
  std::string_view text;  ///< Without its LF, CRLF or CR, and without a byte-order mark.
  bool tooLong;           ///< Then `text` is only its start, and the rest is passed over.
};

class LineReader {
 public:
  explicit LineReader(int descriptor);

  /// The next line, if it has come in. It is valid until the next `fill`.
  std::optional<Line> take();

  /// Reads more, once `take` has given nothing. Returns false if nothing came within `patience`, or
  /// a signal came first; with no `patience` it waits for ever. Throws SystemError.
  bool fill(std::optional<std::chrono::milliseconds> patience);

  /// Whether `fill` has met the end of the input.
  [[nodiscard]] bool ended() const { return ended_; }

 private:
  int descriptor_;
  std::vector<char> buffer_;
  std::size_t begin_ = 0;    // of the next line
  std::size_t scanned_ = 0;  // there is no line end from `begin_` to here
  std::size_t end_ = 0;
  std::uint64_t lines_ = 0;
  bool afterReturn_ = false;
  bool passingOver_ = false;
  bool ended_ = false;
};

}  // namespace cubestar

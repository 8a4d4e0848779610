// The lines of a stream of bytes, with a view of those that have already arrived.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <string>

namespace cubestar {

/// So many lines at most are looked at to tell a shape.
inline constexpr std::size_t kSampleLines = 100;

/// Whether a read waits for input that has not arrived.
enum class Wait : std::uint8_t { No, Yes };

/// Gives the next bytes, or an empty string at the end. With `Wait::No` it may give nothing.
using ByteSource = std::function<std::optional<std::string>(Wait)>;

struct Line {
  std::uint64_t number;
  std::string text;  ///< Without its LF, CRLF or CR, and without a byte-order mark.
  bool goesOn;       ///< It is past the limit, and its next part follows under the same number.
};

class Lines {
 public:
  explicit Lines(const ByteSource& source) : source_(source) {}

  /// The line that is `ahead` of the next one, if there is one. It is valid until it is dropped.
  const Line* peek(std::size_t ahead = 0, Wait wait = Wait::Yes);
  /// The lines must have been peeked at.
  void drop(std::size_t count = 1);
  /// Drops them, and gives their text.
  std::string take(std::size_t count);
  /// Drops all the parts that are left of the next line.
  void dropWholeLine();

 private:
  bool cutLine();

  const ByteSource& source_;
  std::string bytes_;
  std::size_t begin_ = 0;  // Where the first line that is not in `ahead_` starts.
  std::deque<Line> ahead_;
  std::uint64_t number_ = 1;
  bool afterReturn_ = false;
  bool ended_ = false;
};

}  // namespace cubestar

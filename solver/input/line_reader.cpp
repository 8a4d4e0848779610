#include "solver/input/line_reader.hpp"

#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <system_error>
#include <utility>

#include "common/notation/source.hpp"
#include "cubestar/types.hpp"

namespace cubestar {
namespace {

constexpr std::size_t kLeastRead = 1 << 16;
constexpr std::string_view kByteOrderMark = "\uFEFF";

}  // namespace

LineReader::LineReader(int descriptor)
    : descriptor_(descriptor), buffer_(kLongestText + kLeastRead) {}

std::optional<Line> LineReader::take() {
  const char* const data = buffer_.data();
  while (begin_ < end_) {
    if (std::exchange(afterReturn_, false) && data[begin_] == '\n') {
      scanned_ = ++begin_;
      continue;
    }
    const char* const stop = std::find_if(data + scanned_, data + end_,
                                          [](char byte) { return byte == '\n' || byte == '\r'; });
    std::string_view text(data + begin_, stop);
    const bool whole = stop != data + end_;
    const bool tooLong = text.size() > kLongestText;
    scanned_ = static_cast<std::size_t>(stop - data) + (whole ? 1 : 0);
    if (!whole && !ended_ && !tooLong && !passingOver_) break;

    begin_ = scanned_;
    afterReturn_ = whole && *stop == '\r';
    if (std::exchange(passingOver_, !whole)) continue;
    text = text.substr(0, kLongestText);
    // On any line, since files get joined.
    if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
    return Line{++lines_, text, tooLong};
  }
  return std::nullopt;
}

bool LineReader::fill(std::optional<std::chrono::milliseconds> patience) {
  std::memmove(buffer_.data(), buffer_.data() + begin_, end_ - begin_);
  scanned_ -= begin_;
  end_ -= std::exchange(begin_, 0);

  pollfd wanted = {descriptor_, POLLIN, 0};
  const int ready = ::poll(&wanted, 1, patience ? static_cast<int>(patience->count()) : -1);
  if (ready == 0) return false;
  const ssize_t bytes =
      ready < 0 ? -1 : ::read(descriptor_, buffer_.data() + end_, buffer_.size() - end_);
  if (bytes < 0) {
    if (errno == EINTR || errno == EAGAIN) return false;
    throw SystemError("cannot read the input: " + std::generic_category().message(errno));
  }
  end_ += static_cast<std::size_t>(bytes);
  ended_ = bytes == 0;
  return true;
}

}  // namespace cubestar

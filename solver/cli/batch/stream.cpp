#include "solver/cli/batch/stream.hpp"

#include <poll.h>
#include <unistd.h>

namespace cubestar::cli {

Stream::Stream(const std::filesystem::path& path)
    : file_(path == "-" ? File(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 3), "standard output")
                        : File(path, O_WRONLY | O_APPEND)) {
  if (!file_.isOpen()) throwSystemError("write", file_.path());
}

void Stream::write(std::string_view text) const {
  while (!text.empty()) {
    const ssize_t written = ::write(file_.descriptor(), text.data(), text.size());
    if (written >= 0) {
      text.remove_prefix(written);
    } else if (errno == EAGAIN) {  // The caller may have handed over a non-blocking pipe.
      pollfd room{file_.descriptor(), POLLOUT};
      poll(&room, 1, -1);
    } else if (errno == EPIPE) {
      throw StreamClosed();
    } else if (errno != EINTR) {
      throwSystemError("write", file_.path());
    }
  }
}

void Stream::requireReader() const {
  pollfd state{file_.descriptor(), 0};
  if (poll(&state, 1, 0) > 0) throw StreamClosed();
}

}  // namespace cubestar::cli

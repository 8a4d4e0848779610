// What there is at the other end of a file descriptor.
#pragma once

#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <chrono>

#include "common/system/environment.hpp"

namespace cubestar::cli {

inline bool isTerminal(int descriptor) { return isatty(descriptor) == 1; }

/// Whether a person types into `input` and would see a prompt.
inline bool canPrompt(int input) { return isTerminal(input) && isTerminal(STDERR_FILENO); }

/// Whether a read would return at once, after waiting up to `patience` for that.
inline bool hasInput(int descriptor, std::chrono::milliseconds patience) {
  pollfd wanted = {descriptor, POLLIN, 0};
  return poll(&wanted, 1, static_cast<int>(patience.count())) > 0;
}

inline bool takesEscapeCodes(int descriptor) {
  return isTerminal(descriptor) && environmentVariable("TERM") != "dumb";
}

inline int columnsOf(int descriptor) {
  constexpr int kUsualColumns = 80;
  winsize size{};
  return ioctl(descriptor, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : kUsualColumns;
}

}  // namespace cubestar::cli

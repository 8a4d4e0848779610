// Progress for a person at a terminal.
#pragma once

#include <unistd.h>

#include <chrono>
#include <string>
#include <string_view>

namespace cubestar::cli {

/// One line that is redrawn in place. It writes nothing unless its file is a terminal.
/// Any thread may call it.
class StatusLine {
 public:
  /// While one exists, the status lines that are older than it are not drawn.
  class Pause {
   public:
    Pause();
    Pause(const Pause&) = delete;
    Pause& operator=(const Pause&) = delete;
    ~Pause();
  };

  explicit StatusLine(int descriptor = STDERR_FILENO);
  StatusLine(const StatusLine&) = delete;
  StatusLine& operator=(const StatusLine&) = delete;
  ~StatusLine() { clear(); }

  [[nodiscard]] bool enabled() const { return enabled_; }

  /// Whether `show` would draw now: ask before composing a text in a hot loop.
  [[nodiscard]] bool due() const;

  /// Replaces the line by ASCII `text`, cut to the terminal's width, at most ten times a second.
  void show(std::string_view text);

  /// Erases the line. Call it before anything else is printed.
  void clear() const;

 private:
  int descriptor_;
  bool enabled_;
  int pausesAtStart_;
  std::chrono::steady_clock::time_point nextDraw_;
};

/// As in `[#####---------------]  25%`, with `width` cells.
std::string progressBar(double fraction, int width = 20);

/// As in `0.4 s`, `42 s`, `3 min 05 s`, `2 h 10 min` and `3 d 4 h`; `?` if it is not known.
std::string formatDuration(double seconds);

}  // namespace cubestar::cli

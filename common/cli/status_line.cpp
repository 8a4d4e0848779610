#include "common/cli/status_line.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <cstdio>
#include <mutex>
#include <optional>

#include "common/cli/terminal.hpp"

namespace cubestar::cli {
namespace {

using Clock = std::chrono::steady_clock;

constexpr auto kRedrawInterval = std::chrono::milliseconds(100);

/// Returns to the margin, writes and erases the rest. Progress that fails to show is no error.
void draw(int descriptor, std::string_view text) {
  dprintf(descriptor, "\r%.*s\x1b[K", static_cast<int>(text.size()), text.data());
}

/// What all status lines share, as they do the terminal.
struct {
  std::mutex mutex;
  std::optional<int> visibleOn;
  std::atomic<int> pauses = 0;

  void erase() {
    if (visibleOn) draw(*visibleOn, "");
    visibleOn.reset();
  }
} screen;  // NOLINT(cppcoreguidelines-avoid-non-const-global-variables): a process has one terminal

}  // namespace

StatusLine::Pause::Pause() {
  const std::scoped_lock lock(screen.mutex);
  screen.erase();
  ++screen.pauses;
}

StatusLine::Pause::~Pause() { --screen.pauses; }

StatusLine::StatusLine(int descriptor)
    : descriptor_(descriptor),
      enabled_(takesEscapeCodes(descriptor)),
      pausesAtStart_(screen.pauses) {}

bool StatusLine::due() const {
  if (!enabled_) return false;
  const std::scoped_lock lock(screen.mutex);
  return Clock::now() >= nextDraw_;
}

void StatusLine::show(std::string_view text) {
  if (!due()) return;
  const std::scoped_lock lock(screen.mutex);
  if (screen.pauses > pausesAtStart_) return;
  draw(descriptor_, text.substr(0, columnsOf(descriptor_) - 1));  // The last column would wrap.
  screen.visibleOn = descriptor_;
  nextDraw_ = Clock::now() + kRedrawInterval;
}

void StatusLine::clear() const {
  if (!enabled_) return;
  const std::scoped_lock lock(screen.mutex);
  screen.erase();
}

std::string progressBar(double fraction, int width) {
  fraction = fraction > 0 ? std::min(fraction, 1.0) : 0;
  const std::string done(static_cast<std::size_t>(fraction * width), '#');
  return fmt::format("[{:-<{}}] {:3}%", done, width, static_cast<int>(fraction * 100));
}

std::string formatDuration(double seconds) {
  constexpr double kLongest = 1e15;
  if (std::isnan(seconds) || seconds < 0 || seconds > kLongest) return "?";
  if (seconds < 9.95) return fmt::format("{:.1f} s", seconds);
  const auto whole = std::llround(seconds);
  const auto minutes = whole / 60;
  const auto hours = minutes / 60;
  if (minutes == 0) return fmt::format("{} s", whole);
  if (hours == 0) return fmt::format("{} min {:02} s", minutes, whole % 60);
  if (hours < 24) return fmt::format("{} h {:02} min", hours, minutes % 60);
  return fmt::format("{} d {} h", hours / 24, hours % 24);
}

}  // namespace cubestar::cli

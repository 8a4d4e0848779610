#include "common/system/file_watch.hpp"

#include <sys/resource.h>

#include <chrono>
#include <ctime>
#include <thread>
#include <tuple>

namespace cubestar {
namespace {

using namespace std::chrono_literals;

std::chrono::nanoseconds nanosecondsOf(const timespec& time) {
  return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

/// A second change in the clock tick of the last one would leave the change time as it is.
void outwaitTick(const timespec& changed) {
  // A round time means a file system that keeps only hundredths of a second, or even seconds.
  const std::chrono::nanoseconds grain = changed.tv_nsec == 0                ? 2s
                                         : changed.tv_nsec % 10'000'000 == 0 ? 10ms
                                                                             : 1us;
  while (true) {
    timespec now{};
    clock_gettime(CLOCK_REALTIME_COARSE, &now);  // The clock that files take their times from.
    const auto wait = nanosecondsOf(changed) + grain - nanosecondsOf(now);
    if (wait <= 0ns || wait > grain + 50ms) return;  // A time in the future is another clock's.
    std::this_thread::sleep_for(1ms);
  }
}

/// What can move the change time without a write.
auto attributesOf(const struct stat& status) {
  return std::tuple(status.st_nlink, status.st_mode, status.st_uid, status.st_gid);
}

}  // namespace

FileWatch::FileWatch(const File& file) : file_(file), first_(file.status()) {
  outwaitTick(first_.st_ctim);
}

std::optional<std::uint64_t> FileWatch::epoch() const {
  const struct stat now = file_.status();
  // A writer can set the modification time back, but not the change time.
  const auto changed = nanosecondsOf(now.st_ctim) - nanosecondsOf(first_.st_ctim);
  if (now.st_size != first_.st_size ||
      nanosecondsOf(now.st_mtim) != nanosecondsOf(first_.st_mtim) ||
      (changed != 0ns && attributesOf(now) == attributesOf(first_))) {
    return std::nullopt;
  }
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return changed.count() + usage.ru_majflt;
}

}  // namespace cubestar

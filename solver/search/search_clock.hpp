// A call's clock: its time limit, its stop token, and when to report.
#pragma once

#include <optional>

#include "common/runtime/stopwatch.hpp"
#include "cubestar/cubestar.hpp"

namespace cubestar {

class SearchClock {
 public:
  explicit SearchClock(const SearchOptions& options) : options_(options) {}

  [[nodiscard]] const SearchOptions& options() const { return options_; }
  [[nodiscard]] double seconds() const { return stopwatch_.seconds(); }

  /// Timeout or Stopped, if the search should end. Any thread may ask.
  [[nodiscard]] std::optional<Status> interruption() const {
    if (options_.stop.stop_requested()) return Status::Stopped;
    if (options_.timeout && seconds() >= options_.timeout->count()) return Status::Timeout;
    return std::nullopt;
  }

  [[nodiscard]] bool keepGoing() const { return !interruption(); }

  bool isProgressDue() { return options_.onProgress && isDue(nextProgress_, kProgressSeconds); }
  bool isCheckpointDue() { return isDue(nextCheckpoint_, kCheckpointSeconds); }

  /// Whether searches may resume from the options' checkpoint, and save new ones.
  [[nodiscard]] bool usesCheckpoints() const { return usesCheckpoints_; }
  void forgoCheckpoints() { usesCheckpoints_ = false; }

 private:
  static constexpr double kProgressSeconds = 0.1;
  static constexpr double kCheckpointSeconds = 2;

  bool isDue(double& next, double interval) const {
    const double now = seconds();
    if (now < next) return false;
    next = now + interval;
    return true;
  }

  const SearchOptions& options_;
  Stopwatch stopwatch_;
  double nextProgress_ = kProgressSeconds;
  double nextCheckpoint_ = kCheckpointSeconds;
  bool usesCheckpoints_ = true;
};

}  // namespace cubestar

// A call's clock: its time limit, its stop token, and when to report.
#pragma once

#include <optional>

#include "common/runtime/stopwatch.hpp"
#include "cubestar/cubestar.hpp"

namespace cubestar {

class Watch {
 public:
  explicit Watch(const SearchOptions& options) : options_(options) {}

  [[nodiscard]] const SearchOptions& options() const { return options_; }
  [[nodiscard]] double seconds() const { return stopwatch_.seconds(); }

  /// Timeout or Stopped, from the moment that `keepGoing` says no.
  [[nodiscard]] std::optional<Status> interruption() const { return interruption_; }

  bool keepGoing() {
    if (options_.stop.stop_requested()) {
      interruption_ = Status::Stopped;
    } else if (options_.timeout && seconds() >= options_.timeout->count()) {
      interruption_ = Status::Timeout;
    }
    return !interruption_;
  }

  bool isProgressDue() { return options_.onProgress && isDue(nextProgress_, kProgressSeconds); }
  bool isCheckpointDue() {
    return options_.onCheckpoint && isDue(nextCheckpoint_, kCheckpointSeconds);
  }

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
  std::optional<Status> interruption_;
  bool usesCheckpoints_ = true;
};

}  // namespace cubestar

// What a person at a terminal sees of a batch: its progress, and at the end its lengths.
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <mutex>
#include <optional>
#include <string>

#include "cubestar/cubestar.hpp"
#include "solver/cli/outcome.hpp"

namespace cubestar::cli {

/// Composes the texts, and prints nothing. Only `report` may be called from other threads.
class Meter {
 public:
  /// `lines` is about how many the input has, or 0.
  Meter(Metric metric, double lines) : metric_(metric), lines_(lines) {}

  /// From the search for the entry that the output is waiting for.
  void report(std::uint64_t line, const Progress& progress);
  void count(std::uint64_t line, Outcome outcome);

  /// The search alone, as in `refuting 17f  [###---]  43%, 12 s left`. Empty if none is slow.
  [[nodiscard]] std::string searchStatus() const;
  /// The count, rate and time left after so many seconds, and the search in brief.
  [[nodiscard]] std::string batchStatus(double seconds) const;
  /// Empty unless there were several cubes.
  [[nodiscard]] std::string histogram(double seconds) const;

 private:
  struct Search {
    std::uint64_t line;
    Progress progress;
  };

  [[nodiscard]] std::optional<Search> slowSearch() const;

  Metric metric_;
  double lines_;
  std::uint64_t cubes_ = 0;
  std::uint64_t firstLine_ = 0;
  std::uint64_t lastLine_ = 0;
  std::array<std::uint64_t, kLongestSolution + 1> byLength_{};

  mutable std::mutex mutex_;
  std::optional<Search> search_;
};

}  // namespace cubestar::cli

// What a person at a terminal sees of a batch: its progress, and at the end its lengths.
#pragma once

#include <cstdint>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <utility>

#include "cubestar/cubestar.hpp"
#include "solver/cli/outcome.hpp"

namespace cubestar::cli {

/// Composes the texts, and prints nothing. Only `report` may be called from other threads.
class Meter {
 public:
  struct Search {
    std::uint64_t line;
    Metric metric;
    Progress progress;
    std::optional<int> bestLength;
  };

  /// `lines` is about how many the input has, or 0.
  Meter(Metric metric, double lines) : metric_(metric), lines_(lines) {}

  /// From the search for the entry that the output is waiting for.
  void report(const Search& search);
  void count(std::uint64_t line, const Outcome& outcome);

  /// The search alone, as in `refuting 17f  [###---]  43%, 12 s left`. Empty if none is slow.
  [[nodiscard]] std::string searchStatus() const;
  /// The count, rate and time left after so many seconds, and the search in brief.
  [[nodiscard]] std::string batchStatus(double seconds) const;
  /// A histogram of lengths and, for `verify`, how good the solutions were. Empty unless there
  /// were several cubes.
  [[nodiscard]] std::string summary(double seconds) const;

 private:
  [[nodiscard]] std::optional<Search> slowSearch() const;
  [[nodiscard]] std::string histogram() const;
  [[nodiscard]] std::string scores() const;

  Metric metric_;
  double lines_;
  std::uint64_t cubes_ = 0;
  std::uint64_t firstLine_ = 0;
  std::uint64_t lastLine_ = 0;
  std::map<std::pair<Metric, int>, std::uint64_t> byLength_;
  std::uint64_t withoutLength_ = 0;

  // The solutions that `verify` was given.
  std::uint64_t checked_ = 0;
  std::uint64_t solving_ = 0;
  std::uint64_t optimal_ = 0;
  std::uint64_t withExcess_ = 0;
  std::uint64_t totalExcess_ = 0;

  mutable std::mutex mutex_;
  std::optional<Search> search_;
};

}  // namespace cubestar::cli

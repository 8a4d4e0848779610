// What a long search has proved so far, as one line of text.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "solver/search/plan.hpp"

namespace cubestar {

/// No solution is shorter than `length`, and none of that length is in a barren task.
struct Checkpoint {
  int length = 0;
  Cut cut = Cut::None;
  std::uint64_t expectedProbes = 0;  ///< For the whole round.
  std::uint64_t probes = 0;          ///< Spent so far.
  std::vector<bool> barren;

  [[nodiscard]] std::string toText(const Problem& problem, Metric metric) const;

  /// Nothing if the text is damaged, or is of another problem, metric or numbering of tasks.
  static std::optional<Checkpoint> fromText(const std::string& text, const Problem& problem,
                                            Metric metric);
};

}  // namespace cubestar

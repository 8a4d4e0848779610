// What a long search has proved so far, as one line of text.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "solver/search/engine.hpp"

namespace cubestar {

/// No solution is shorter than `length`, and none of that length is in a task that is ruled out.
struct Checkpoint {
  int length = 0;
  std::shared_ptr<const Plan> plan;
  std::uint64_t expectedProbes = 0;  ///< For the whole round.
  std::uint64_t probes = 0;          ///< Spent so far.
  std::vector<bool> ruledOut;        ///< For each of the plan's tasks.

  [[nodiscard]] std::string toText(const Search& search) const;

  /// Nothing if the text is damaged, or is of another question, engine, database or list of tasks.
  static std::optional<Checkpoint> fromText(const std::string& text, const Search& search);
};

}  // namespace cubestar

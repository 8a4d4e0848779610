// Distances by brute force, from cubies and the definition of the metrics alone: an oracle that
// reads no database and no table of steps.
#pragma once

#include <optional>
#include <unordered_map>
#include <vector>

#include "cubestar/types.hpp"

namespace cubestar {

class MeetInTheMiddle {
 public:
  /// Lists the positions nearest to solved, a whole distance at a time, until it has `enough`.
  MeetInTheMiddle(Metric metric, std::size_t enough);

  [[nodiscard]] const std::vector<std::vector<Cube>>& levels() const { return levels_; }
  /// The greatest length that it can tell.
  [[nodiscard]] int reach() const { return reach_; }
  /// The length of a shortest solution, if that is within reach.
  [[nodiscard]] std::optional<int> distance(const Cube& cube) const;

 private:
  std::vector<std::vector<Cube>> levels_;
  std::unordered_map<Cube, int> distances_;
  int reach_ = 0;
};

}  // namespace cubestar

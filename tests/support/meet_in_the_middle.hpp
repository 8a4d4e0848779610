// Distances by brute force, from cubies alone: an oracle that reads no database.
#pragma once

#include <cstddef>
#include <optional>
#include <unordered_map>
#include <vector>

#include "common/cube/face_turn_set.hpp"

namespace cubestar {

class MeetInTheMiddle {
 public:
  /// Lists the positions within `halfDepth` of solved: 621,649 for all moves and 5 half turns.
  MeetInTheMiddle(Metric metric, FaceTurnSet moves, int halfDepth);

  /// The length of a shortest solution, if that is at most twice `halfDepth`.
  [[nodiscard]] std::optional<int> distance(const Cube& cube) const;

 private:
  struct Hash {
    std::size_t operator()(const Cube& cube) const;
  };

  int halfDepth_;
  std::vector<std::vector<Cube>> levels_;
  std::unordered_map<Cube, int, Hash> distances_;
};

}  // namespace cubestar

// The three databases of one metric, as the search reads them.
#pragma once

#include <algorithm>

#include "common/pdb/corner_database.hpp"
#include "common/pdb/edge_database.hpp"
#include "common/pdb/joint_database.hpp"

namespace cubestar {

struct Heuristics {
  Metric metric;
  CornerDatabase corners;
  EdgeDatabase edges;
  JointDatabase joint;

  /// The greatest of the three bounds. A position and its inverse need as many moves.
  [[nodiscard]] int lowerBound(const Cube& cube) const {
    if (isSolved(cube)) return 0;
    return std::max({corners.bound(cube), edges.bound(cube), 1 + joint.boundAfterFirstMove(cube),
                     1 + joint.boundAfterFirstMove(cube.inverse())});
  }
};

}  // namespace cubestar

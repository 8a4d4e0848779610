// The three databases of one metric, as the search reads them.
#pragma once

#include <algorithm>
#include <functional>

#include "common/pdb/corner_database.hpp"
#include "common/pdb/edge_database.hpp"
#include "common/pdb/joint_database.hpp"

namespace cubestar {

struct Heuristics {
  Metric metric;
  CornerDatabase corners;
  EdgeDatabase edges;
  JointDatabase joint;

  /// Throws if the databases can no longer be trusted. Called before any result is given out.
  std::function<void()> requireSound = [] {};
  /// Called, often, by searches that will read all over the joint database.
  std::function<void()> expectLongSearch = [] {};

  /// The greatest of the three bounds. A position and its inverse need as many moves.
  [[nodiscard]] int lowerBound(const Cube& cube) const {
    if (isSolved(cube)) return 0;
    return std::max({corners.bound(cube), edges.bound(cube), 1 + joint.boundAfterFirstMove(cube),
                     1 + joint.boundAfterFirstMove(cube.inverse())});
  }
};

}  // namespace cubestar

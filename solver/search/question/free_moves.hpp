// The products of the moves that are free before or after a solution.
#pragma once

#include <vector>

#include "common/cube/orientation.hpp"

namespace cubestar {

struct FreeSequence {
  Moves moves;        ///< The fewest that make it, marked as free.
  Cube cube;          ///< What they do to the cube, as it is held at their start.
  Orientation held;   ///< At their end.
  Symmetry rotation;  ///< The same, as a motion.

  [[nodiscard]] bool equals(const Cube& effect, const Orientation& orientation) const {
    return cube == effect && held == orientation;
  }
};

/// Shortest first, and so beginning with no move at all. Throws InputError if they are too many.
std::vector<FreeSequence> productsOf(const MoveSet& moves);

}  // namespace cubestar

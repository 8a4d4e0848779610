// A task is the part of a search whose solutions begin and end in a given way.
#pragma once

#include <vector>

#include "common/cube/axial.hpp"

namespace cubestar {

/// The first few axial moves of a solution or, for its other end, of the solution's inverse.
struct Opening {
  std::vector<AxialMove> moves;
  int cost = 0;
  TurnSet next = static_cast<TurnSet>(~0U);  ///< The turns that may follow, on any other axis.
  Cube cube;                                 ///< With its parity noted, as for painting.
  Cube inverse;

  [[nodiscard]] bool mayGoOnWith(Axis axis) const {
    return moves.empty() || moves.back().axis != axis;
  }
};

struct Task {
  const Opening* front;
  const Opening* back;

  [[nodiscard]] int cost() const { return front->cost + back->cost; }
};

}  // namespace cubestar

// The states of the fast search, which builds a solution from both of its ends.
//
// With A chosen at the front of a solution of p, and B at its back, what is left is to solve
// B p A. The back of that is the front of its inverse, so the two ends are treated alike.
#pragma once

#include <array>
#include <cstdint>

#include "cubestar/cubestar.hpp"
#include "solver/search/task.hpp"
#include "solver/search/turn_groups.hpp"

namespace cubestar {

/// One end of the part of a solution that is not chosen yet.
struct End {
  Cube position;       ///< What is left to solve, as seen from this end.
  GroupBounds bounds;  ///< On the moves between the next turn here and that at the other end.
  TurnSet turns;       ///< Those that are still possible next.
  Axis axis;           ///< Of the next turn.
};

/// An axial move, and the end that it was made at.
struct Step {
  Step() = default;
  Step(AxialMove move, bool atBack)
      : bits(static_cast<std::uint8_t>((atBack ? 64 : 0) | indexOf(move.axis) << 4 | move.turn)) {}

  [[nodiscard]] AxialMove move() const {
    return {kAxes[bits >> 4 & 3], static_cast<Turn>(bits & 15)};
  }
  [[nodiscard]] bool atBack() const { return bits >= 64; }

  std::uint8_t bits = 0;  // Turns nothing.
};

/// The steps made since the start of a task.
struct Path {
  void push(Step step) { steps[size++] = step; }

  std::array<Step, kLongestSolution + 3> steps;
  std::uint8_t size = 0;
};

/// A position with an axis chosen for each end. It stands for the solutions that have two axial
/// moves or more, the first and the last on those axes.
struct Node {
  End near;  ///< Where the last step was made.
  End far;
  const Path* path;  ///< Up to the last step.
  std::uint32_t task;
  Step lastStep;
};

/// A node that has passed its probes, and waits for the turns of its near end to be made. They
/// all cost the same.
struct Fork {
  End near;
  End far;
  Path path;
  std::uint32_t task;
  bool nearIsBack;

  [[nodiscard]] Step stepOf(Turn turn) const { return {{near.axis, turn}, nearIsBack}; }
};

/// The face turns of a task's openings with a path between them.
Moves spell(const Task& task, const Path& path);

}  // namespace cubestar

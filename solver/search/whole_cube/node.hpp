// The states of the fast search, which builds a solution from both of its ends.
//
// With A chosen at the front of a solution of p, and B at its back, what is left is to solve
// B p A. The back of that is the front of its inverse, so the two ends are treated alike.
#pragma once

#include <array>
#include <cstdint>

#include "solver/search/plan.hpp"
#include "solver/search/whole_cube/turn_groups.hpp"

namespace cubestar {

/// One end of the part of a solution that is not chosen yet.
struct End {
  Cube position;       ///< What is left to solve, as seen from this end.
  GroupBounds bounds;  ///< On the length between the next turn here and that at the other end.
  TurnSet turns;       ///< Those that are still possible next.
  Axis axis;           ///< Of the next turn.
};

/// An axial move, and the end that it was made at.
struct EndMove {
  EndMove() = default;
  EndMove(AxialMove move, bool atBack)
      : bits(static_cast<std::uint8_t>((atBack ? 64 : 0) | indexOf(move.axis) << 4 | move.turn)) {}

  [[nodiscard]] AxialMove move() const {
    return {kAxes[bits >> 4 & 3], static_cast<Turn>(bits & 15)};
  }
  [[nodiscard]] bool atBack() const { return bits >= 64; }

  std::uint8_t bits = 0;  // Turns nothing.
};

/// The moves made since the start of a task.
struct EndMoves {
  void push(EndMove move) { moves[size++] = move; }

  std::array<EndMove, kLongestSolution + 3> moves;  // With `size`, 64 bytes.
  std::uint8_t size = 0;
};

/// A position with an axis chosen for each end. It stands for the solutions that have two steps or
/// more, the first and the last on those axes.
struct Node {
  End near;  ///< Where the last move was made.
  End far;
  const EndMoves* made;  ///< Up to the last move.
  std::uint32_t task;    ///< Its index among those being searched.
  EndMove lastMove;
};

/// A node that has passed its probes, and waits for the turns of its near end to be made. They
/// all cost the same.
struct FrontierNode {
  End near;
  End far;
  EndMoves made;
  std::uint32_t task;
  bool nearIsBack;

  [[nodiscard]] EndMove moveOf(Turn turn) const { return {{near.axis, turn}, nearIsBack}; }
};

/// A task's openings, with the moves that were made between them.
Path pathOf(const Task& task, const EndMoves& made, const StepTable& table);

}  // namespace cubestar

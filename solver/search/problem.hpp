// What a search is asked: a position to bring to solved, and the moves that it may use.
#pragma once

#include <algorithm>
#include <array>

#include "common/cube/axial.hpp"
#include "common/cube/face_turn_set.hpp"

namespace cubestar {

struct Problem {
  Problem(const Cube& cube, FaceTurnSet allowed) : position(cube), moves(allowed) {
    for (const Axis axis : kAxes) {
      const Face face = kFaces[indexOf(axis)];
      for (int turn = 1; turn < kTurnCount; ++turn) {
        if (allows(face, firstQuarters(turn)) && allows(opposite(face), secondQuarters(turn))) {
          turns[indexOf(axis)] |= 1U << turn;
        }
      }
    }
  }

  [[nodiscard]] bool allows(Face face, int quarters) const {
    return quarters == 0 || moves[indexOf(Move{face, static_cast<std::uint8_t>(quarters)})];
  }

  /// Throws InputError if one of them is no move.
  [[nodiscard]] bool isSolvedBy(const Moves& solution) const {
    return isSolved(position * Cube(solution)) &&
           std::ranges::all_of(solution, [&](Move move) { return moves[indexOf(move)]; });
  }

  Cube position;
  FaceTurnSet moves;
  std::array<TurnSet, kAxisCount> turns{};  ///< The same moves, by axis.
};

}  // namespace cubestar

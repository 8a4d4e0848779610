// Axial moves: a turn of either face of one axis, or of both.
//
// A canonical sequence is one whose consecutive axial moves lie on different axes. Counting this
// way drops `R R'` and one of `U D` and `D U` with no further rule.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "common/cube/cube.hpp"
#include "common/cube/symmetry.hpp"

namespace cubestar {

/// What an axial move does to its axis: 4 * (quarters of U, R or F) + (quarters of D, L or B).
using Turn = std::uint8_t;
/// A bit for each Turn.
using TurnSet = std::uint16_t;

inline constexpr int kTurnCount = 16;  ///< With 0, which turns nothing.

constexpr int firstQuarters(int turn) { return turn / 4; }
constexpr int secondQuarters(int turn) { return turn % 4; }
constexpr Turn turnOf(int first, int second) { return static_cast<Turn>(4 * first + second); }
constexpr Turn lowestTurn(TurnSet turns) { return static_cast<Turn>(std::countr_zero(turns)); }
constexpr TurnSet withoutLowest(TurnSet turns) { return turns & (turns - 1); }

/// One turn and then another.
constexpr Turn sumOf(int a, int b) {
  return turnOf((firstQuarters(a) + firstQuarters(b)) % 4, (a + b) % 4);
}

constexpr Turn inverseOfTurn(int turn) {
  return turnOf((4 - firstQuarters(turn)) % 4, (4 - secondQuarters(turn)) % 4);
}

/// What is left of `whole` once `part` has been made.
constexpr Turn differenceOf(int whole, int part) { return sumOf(whole, inverseOfTurn(part)); }

/// The two axes that may follow `axis`.
constexpr std::array<Axis, 2> otherAxes(Axis axis) {
  return {axis == Axis::UD ? Axis::RL : Axis::UD, axis == Axis::FB ? Axis::RL : Axis::FB};
}

struct AxialMove {
  Axis axis;
  Turn turn;

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the implied 0 for a pointer
  friend auto operator<=>(const AxialMove&, const AxialMove&) = default;
};

constexpr AxialMove inverse(AxialMove move) { return {move.axis, inverseOfTurn(move.turn)}; }

void appendFaceTurns(AxialMove move, Moves& moves);
AxialMove imageOf(AxialMove move, const Symmetry& symmetry);
const Cube& cubeOf(AxialMove move);

}  // namespace cubestar

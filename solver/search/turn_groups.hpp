// What the joint database can tell about the next move.
//
// Half turns do not show in three colours. So the 15 turns of an axis fall into four groups, by
// which faces make an odd number of quarters, and one probe gives a bound for a whole group: the
// moves needed between that turn and the axial move at the solution's other end.
#pragma once

#include <array>
#include <cstdint>

#include "common/cube/axial.hpp"

namespace cubestar {

enum TurnGroup : std::uint8_t { kHalfTurns, kFirstFace, kSecondFace, kBothFaces, kGroupCount };

/// A bound for each group. 0 also stands for one that is not known.
using GroupBounds = std::array<std::uint8_t, kGroupCount>;

constexpr int groupOf(int turn) { return firstQuarters(turn) % 2 + 2 * (secondQuarters(turn) % 2); }
constexpr Turn memberOf(int group) { return turnOf(group % 2, group / 2); }

inline constexpr auto kGroupTurns = [] {
  std::array<TurnSet, kGroupCount> turns{};
  for (int turn = 1; turn < kTurnCount; ++turn) turns[groupOf(turn)] |= 1U << turn;
  return turns;
}();

/// Tables of the turns that fit into a number of moves, in one metric.
class TurnBudgets {
 public:
  explicit TurnBudgets(Metric metric);

  [[nodiscard]] TurnSet ofCost(int cost) const { return ofCost_[cost]; }

  /// The turns that cost no more than `moves`, which may be negative.
  [[nodiscard]] TurnSet within(int moves) const { return within_[kZero + moves]; }

  /// The turns that, together with their group's bound, take no more than `moves`. What holds of a
  /// turn must hold of each way to begin it: `U D` is out if `U` or `D` is.
  [[nodiscard]] TurnSet fitting(const GroupBounds& bounds, int moves) const {
    TurnSet turns = fitting_[0][kZero + moves - bounds[0]];
    for (int g = 1; g < kGroupCount; ++g) turns &= fitting_[g][kZero + moves - bounds[g]];
    return turns;
  }

 private:
  static constexpr int kZero = 32;  // Above any bound.
  static constexpr int kSize = 96;  // Leaves room for the longest solution.

  std::array<TurnSet, greatestTurnCost(Metric::Qtm) + 1> ofCost_{};
  std::array<TurnSet, kSize> within_{};
  std::array<std::array<TurnSet, kSize>, kGroupCount> fitting_{};
};

}  // namespace cubestar

// What the joint database can tell about the next move.
//
// Half turns do not show in three colours. So the 15 turns of an axis fall into four groups, by
// which faces make an odd number of quarters, and one probe gives a bound for a whole group: the
// length needed between that turn and the axial move at the solution's other end.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "common/cube/step_table.hpp"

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

/// Tables of the turns of one axis that fit into a length.
class TurnBudgets {
 public:
  /// `allowed` may make a turn dearer than the databases' metric does, but not cheaper.
  TurnBudgets(const TurnCosts& allowed, Metric metric);

  /// The costs that turns have, least first.
  [[nodiscard]] const std::vector<int>& costs() const { return costs_; }
  [[nodiscard]] TurnSet ofCost(int cost) const { return ofCost_[cost]; }

  /// The turns that cost no more than `length`, which may be negative.
  [[nodiscard]] TurnSet within(int length) const { return within_[kZero + length]; }

  /// The turns that, together with their group's bound, take no more than `length`. The bounds of
  /// the other groups count too: in face turns, `U D` is out if `U` or `D` is.
  [[nodiscard]] TurnSet fitting(const GroupBounds& bounds, int length) const {
    TurnSet turns = fitting_[0][kZero + length - bounds[0]];
    for (int g = 1; g < kGroupCount; ++g) turns &= fitting_[g][kZero + length - bounds[g]];
    return turns;
  }

  /// Whether a turn of both faces may be possible when neither face alone is, as a slice may.
  [[nodiscard]] bool needsBothFacesProbe() const { return needsBothFacesProbe_; }

 private:
  static constexpr int kGreatestCost = 4 * 9;  // Two half turns, and a slice that costs two more.
  static constexpr int kZero = 256 + kGreatestCost;  // Above any bound.
  static constexpr int kSize = kZero + 9 * kLongestSolution + 1;

  std::vector<int> costs_;
  bool needsBothFacesProbe_ = false;
  std::array<TurnSet, kGreatestCost + 1> ofCost_{};
  std::array<TurnSet, kSize> within_{};
  std::array<std::array<TurnSet, kSize>, kGroupCount> fitting_{};
};

}  // namespace cubestar

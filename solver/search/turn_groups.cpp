#include "solver/search/turn_groups.hpp"

#include <algorithm>

namespace cubestar {
namespace {

/// The dearest part of `turn` that is in the group and can be made first at no loss, or -1.
int dearestBeginning(int turn, int group, Metric metric) {
  int dearest = -1;
  for (int part = 0; part < kTurnCount; ++part) {
    const Turn rest = turnOf((firstQuarters(turn) - firstQuarters(part)) & 3,
                             (secondQuarters(turn) - secondQuarters(part)) & 3);
    const int cost = costOfTurn(part, metric);
    if (groupOf(part) == group && cost + costOfTurn(rest, metric) == costOfTurn(turn, metric)) {
      dearest = std::max(dearest, cost);
    }
  }
  return dearest;
}

}  // namespace

TurnBudgets::TurnBudgets(Metric metric) {
  for (int cost = 0; cost < std::ssize(ofCost_); ++cost) ofCost_[cost] = turnsOfCost(cost, metric);
  for (int i = 0; i < kSize; ++i) within_[i] = turnsWithin(i - kZero, metric);
  for (int turn = 1; turn < kTurnCount; ++turn) {
    const auto bit = static_cast<TurnSet>(1U << turn);
    for (int group = 0; group < kGroupCount; ++group) {
      const int cost = dearestBeginning(turn, group, metric);
      for (int i = cost < 0 ? 0 : kZero + cost; i < kSize; ++i) fitting_[group][i] |= bit;
    }
  }
}

}  // namespace cubestar

#include "solver/search/whole_cube/turn_groups.hpp"

#include <algorithm>

namespace cubestar {

// A turn is any member of a group and then the rest, as U D2 is U and then D2. The group's bound
// covers that rest as well as what follows, so the turn and what follows take at least the bound,
// plus the turn's cost, less that of the rest.
TurnBudgets::TurnBudgets(const TurnCosts& allowed, Metric metric) {
  const TurnCosts& inDatabase = StepTable::of(metric).costs()[0];
  for (Turn turn = 1; turn < kTurnCount; ++turn) {
    const int cost = allowed[turn];
    if (cost == 0) continue;
    const auto bit = static_cast<TurnSet>(1U << turn);
    ofCost_[cost] |= bit;
    for (int i = kZero + cost; i < kSize; ++i) within_[i] |= bit;

    std::array<int, kGroupCount> beyondBound{};
    beyondBound.fill(-kGreatestCost);
    for (Turn part = 0; part < kTurnCount; ++part) {
      int& beyond = beyondBound[groupOf(part)];
      beyond = std::max(beyond, cost - inDatabase[differenceOf(turn, part)]);
    }
    for (int group = 0; group < kGroupCount; ++group) {
      for (int i = kZero + beyondBound[group]; i < kSize; ++i) fitting_[group][i] |= bit;
    }
    needsBothFacesProbe_ |=
        groupOf(turn) == kBothFaces &&
        std::max(beyondBound[kFirstFace], beyondBound[kSecondFace]) < metric.quarterCost();
  }
  for (int cost = 1; cost <= kGreatestCost; ++cost) {
    if (ofCost_[cost] != 0) costs_.push_back(cost);
  }
}

}  // namespace cubestar

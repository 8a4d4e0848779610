#include "solver/search/two_phase/primitives.hpp"

#include <algorithm>

namespace cubestar::two_phase {
namespace {

constexpr std::array<Turn, 4> kHalfTurns = {0, turnOf(0, 2), turnOf(2, 0), turnOf(2, 2)};

Primitive primitiveOf(AxialMove move, int cost) {
  return {withOtherFlips(cubeOf(move)), move, cost};
}

/// Whether `part`, and then the rest of `whole`, cost no more than `whole` does.
bool isPartOf(const TurnCosts& costs, Turn part, Turn whole) {
  const int rest = costs[differenceOf(whole, part)];
  return costs[part] != 0 && rest != 0 && costs[part] + rest == costs[whole];
}

bool isPrimitive(const TurnCosts& costs, Turn turn) {
  for (Turn part = 1; part < kTurnCount; ++part) {
    if (isPartOf(costs, part, turn)) return false;
  }
  return costs[turn] != 0;
}

}  // namespace

Costs imageOf(const Costs& costs, const Symmetry& symmetry) {
  Costs image{};
  for (const Axis axis : kAxes) {
    for (Turn turn = 1; turn < kTurnCount; ++turn) {
      const AxialMove move = cubestar::imageOf({axis, turn}, symmetry);
      image[indexOf(move.axis)][move.turn] = costs[indexOf(axis)][turn];
    }
  }
  return image;
}

Costs withinSubgroup(const Costs& costs) {
  Costs within = {costs[indexOf(Axis::UD)]};
  for (const Axis axis : otherAxes(Axis::UD)) {
    for (const Turn turn : kHalfTurns) within[indexOf(axis)][turn] = costs[indexOf(axis)][turn];
  }
  return within;
}

Cube withOtherFlips(const Cube& cube) {
  Cube renaming;
  for (int i = 0; i < kEdgeCount; ++i) {
    setEdge(renaming, i, {i, axisOf(kEdgeFaces[i][0]) == Axis::RL ? 1 : 0});
  }
  return renaming * cube * renaming;
}

std::vector<Seam> seamsOf(const Costs& costs) {
  std::vector<Seam> seams;
  for (const Axis axis : otherAxes(Axis::UD)) {
    const TurnCosts& costOf = costs[indexOf(axis)];
    for (const Turn quarters : {turnOf(0, 1), turnOf(1, 0), turnOf(1, 1)}) {
      std::vector<Turn> alike;
      for (const Turn halves : kHalfTurns) {
        if (const Turn turn = sumOf(quarters, halves); costOf[turn] != 0) alike.push_back(turn);
      }
      if (alike.empty()) continue;
      std::ranges::stable_sort(alike, {}, [&](Turn turn) { return costOf[turn]; });
      const AxialMove cheapest = {axis, alike[0]};
      Seam& seam = seams.emplace_back(Seam{primitiveOf(cheapest, costOf[cheapest.turn])});
      for (const Turn turn : alike) {
        if (std::ranges::any_of(alike, [&](Turn part) { return isPartOf(costOf, part, turn); })) {
          continue;
        }
        const AxialMove halves = {axis, differenceOf(turn, cheapest.turn)};
        seam.variants.push_back(primitiveOf(halves, costOf[turn] - seam.cheapest.cost));
      }
    }
  }
  return seams;
}

Primitives::Primitives(const Costs& costs) {
  for (const Axis axis : kAxes) {
    const TurnCosts& costOf = costs[indexOf(axis)];
    const int first = static_cast<int>(primitives_.size());
    for (Turn turn = 1; turn < kTurnCount; ++turn) {
      if (!isPrimitive(costOf, turn)) continue;
      const AxialMove move = {axis, turn};
      for (State state = 0; state < kStateCount; ++state) {
        if (state / kTurnCount != indexOf(axis))
          allow(state, static_cast<int>(primitives_.size()), move);
      }
      primitives_.push_back(primitiveOf(move, costOf[turn]));
    }
    // Any other turn is made in one way only: it ends with the first primitive that is a part of
    // it.
    for (Turn turn = 1; turn < kTurnCount; ++turn) {
      for (int primitive = first; primitive < std::ssize(primitives_); ++primitive) {
        const Turn last = primitives_[primitive].move.turn;
        if (!isPartOf(costOf, last, turn)) continue;
        allow(stateOf({axis, differenceOf(turn, last)}), primitive, {axis, turn});
        break;
      }
    }
  }
  leastCost_ = std::ranges::min(primitives_, {}, &Primitive::cost).cost;
  costingAtLeast_.resize(std::ranges::max(primitives_, {}, &Primitive::cost).cost + 1);
  for (int primitive = 0; primitive < std::ssize(primitives_); ++primitive) {
    for (int cost = 0; cost <= primitives_[primitive].cost; ++cost)
      costingAtLeast_[cost] |= PrimitiveSet{1} << primitive;
  }
  countSequences();
}

int Primitives::numberOf(AxialMove move) const {
  return static_cast<int>(std::ranges::find(primitives_, move, &Primitive::move) -
                          primitives_.begin());
}

double Primitives::sequencesWithin(int cost, State from) const {
  return cost < 0 ? 0 : sequences_[std::min(cost, kGreatestRadius)][from];
}

int Primitives::reachOf(double sequences) const {
  int cost = 0;
  while (cost < kGreatestRadius && sequencesWithin(cost + 1) <= sequences) ++cost;
  return cost;
}

void Primitives::allow(State from, int primitive, AxialMove made) {
  allowed_[from] |= PrimitiveSet{1} << primitive;
  next_[from][primitive] = stateOf(made);
}

void Primitives::countSequences() {
  sequences_.resize(kGreatestRadius + 1);
  for (int cost = 0; cost <= kGreatestRadius; ++cost) {
    for (State state = 0; state < kStateCount; ++state) {
      double count = 1;
      for (int primitive = 0; primitive < std::ssize(primitives_); ++primitive) {
        if ((allowed_[state] >> primitive & 1) == 0) continue;
        count += sequencesWithin(cost - primitives_[primitive].cost, after(state, primitive));
      }
      sequences_[cost][state] = count;
    }
  }
}

}  // namespace cubestar::two_phase

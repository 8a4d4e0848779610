#include "solver/search/two_phase/corner_orders.hpp"

#include <algorithm>
#include <bit>
#include <vector>

namespace cubestar::two_phase {
namespace {

Cube withCornerOrder(int rank) {
  Cube cube;
  std::ranges::copy(withRank<kCornerCount, kCornerCount>(rank), &cube.cubies[kCornerRow]);
  return cube;
}

/// The corners of `first * second`, of which none is twisted.
Cube cornerProductOf(const Cube& first, const Cube& second) {
  Cube product;
  for (int i = 0; i < kCornerCount; ++i) {
    setCorner(product, i, cornerAt(first, cornerAt(second, i).piece));
  }
  return product;
}

}  // namespace

CornerOrders::CornerOrders(const Costs& costs, const Primitives& phaseTwo) {
  tabulateRanks();
  tabulateSymmetries(costs);
  tabulateDistances(phaseTwo);
}

void CornerOrders::tabulateRanks() {
  constexpr int kOrdersOfFour = 24;
  for (int rank = 0; rank < kOrdersOfEight; ++rank) {
    int code = 0;
    for (int i = 0; const int piece : withRank<kCornerCount, kCornerCount>(rank)) {
      code |= piece << 3 * i++;
    }
    upperRanks_[code % kLayerCodes] = static_cast<std::uint16_t>(rank - rank % kOrdersOfFour);
    lowerRanks_[code / kLayerCodes] = static_cast<std::uint8_t>(rank % kOrdersOfFour);
  }
}

void CornerOrders::tabulateSymmetries(const Costs& costs) {
  std::vector<int> usable;
  for (int i = 0; i < kUprightCount; ++i) {
    if (imageOf(costs, Symmetry::all()[i]) == costs) usable.push_back(i);
    const UprightSymmetry& symmetry = uprightSymmetries()[i];
    auto& [before, after] = renamings_[i];
    std::ranges::copy(symmetry.edgeTo, before.cubies.begin());
    std::ranges::copy(symmetry.cornerTo, &before.cubies[kCornerRow]);
    after = before.inverse();
  }
  for (int rank = 0; rank < kOrdersOfEight; ++rank) {
    if (allSymmetries_[rank] != 0) continue;
    const Cube representative = withCornerOrder(rank);
    for (const int i : usable) {
      const auto& [before, after] = renamings_[i];
      const std::uint32_t image =
          rankOf(cornerProductOf(cornerProductOf(before, representative), after));
      facts_[image].symmetry = uprightSymmetries()[i].inverse;
      allSymmetries_[image] |= 1U << facts_[image].symmetry;
    }
  }
}

void CornerOrders::tabulateDistances(const Primitives& primitives) {
  constexpr std::uint8_t kUnreached = 255;
  for (Facts& facts : facts_) facts.distance = kUnreached;
  facts_[0].distance = 0;
  for (int distance = 0, farthest = 0; distance <= farthest; ++distance) {
    for (int rank = 0; rank < kOrdersOfEight; ++rank) {
      if (facts_[rank].distance != distance) continue;
      const Cube cube = withCornerOrder(rank);
      for (const Primitive& primitive : primitives.all()) {
        std::uint8_t& known = facts_[rankOf(cornerProductOf(cube, primitive.cube))].distance;
        if (distance + primitive.cost >= known) continue;
        known = static_cast<std::uint8_t>(distance + primitive.cost);
        farthest = std::max<int>(farthest, known);
      }
    }
  }
}

}  // namespace cubestar::two_phase

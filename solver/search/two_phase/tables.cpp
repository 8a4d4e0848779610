#include "solver/search/two_phase/tables.hpp"

#include <algorithm>
#include <bit>

namespace cubestar::two_phase {
namespace {

constexpr double kCosetCount = 495.0 * kFlipCount * kTwistCount;
constexpr int kFilterBitsPerEntry = 32;

/// More than there are keys within the radius, since it counts each way to reach a coset.
double keysWithin(int radius, const Phases& phases) {
  double ways = 1;
  for (const Seam& seam : phases.seams) {
    ways += phases.phaseOne.sequencesWithin(radius - seam.cheapest.cost,
                                            Primitives::finishedWith(seam.cheapest.move.axis));
  }
  return ways * phases.keys.count() / kCosetCount;
}

}  // namespace

Phases::Phases(const Costs& moveCosts)
    : costs(moveCosts),
      phaseOne(costs),
      phaseTwo(withinSubgroup(costs)),
      seams(seamsOf(costs)),
      keys(costs, phaseOne),
      corners(costs, phaseTwo) {}

PhaseOneLayout::PhaseOneLayout(const Phases& phases, double mostEntries) {
  while (radius < kGreatestRadius && keysWithin(radius + 1, phases) <= mostEntries) ++radius;
  slots = static_cast<std::uint32_t>(keysWithin(radius, phases)) + 4096;
  const auto bits =
      std::min<std::uint64_t>(phases.keys.count(), 1ULL * slots * kFilterBitsPerEntry);
  filterWords = static_cast<std::uint32_t>(std::bit_ceil(bits) / 64);
}

}  // namespace cubestar::two_phase

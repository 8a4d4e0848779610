// The construction follows Knuth's form of Sims's method. Each level tries every product of one of
// its generators and one of its carriers. A product that brings a new cubie becomes a carrier; any
// other yields a member that solves the place, which goes to the next level. By Schreier's lemma
// those generate all such members, so the chain is complete: nothing is left to chance.
#include "solver/search/subgroup.hpp"

#include <algorithm>

namespace cubestar {
namespace {

/// The edges' places, then the corners'.
std::uint8_t cubieAt(const Cube& cube, int place) {
  return packCubie(place < kEdgeCount ? edgeAt(cube, place) : cornerAt(cube, place - kEdgeCount));
}

}  // namespace

Subgroup::Subgroup(FaceTurnSet moves) : levels_(kPlaceCount) {
  for (int place = 0; place < kPlaceCount; ++place) {
    levels_[place].carriers[cubieAt(Cube(), place)] = Level::Carrier{};
  }
  for (const Move move : movesIn(moves)) addGenerator(0, Cube(move));
}

std::vector<int> Subgroup::orbitSizes() const {
  std::vector<int> sizes;
  for (const Level& level : levels_) {
    sizes.push_back(static_cast<int>(std::ranges::count_if(
        level.carriers, [](const auto& carrier) { return carrier.has_value(); })));
  }
  return sizes;
}

/// Solves one place after another. The places before `place` must be solved already.
bool Subgroup::containsFrom(int place, Cube cube) const {
  for (; place < kPlaceCount; ++place) {
    const auto& carrier = levels_[place].carriers[cubieAt(cube, place)];
    if (!carrier) return false;
    cube = carrier->inverse * cube;
  }
  return true;
}

void Subgroup::addGenerator(int place, const Cube& generator) {
  if (containsFrom(place, generator)) return;
  Level& level = levels_[place];
  level.generators.push_back(generator);
  const auto known = level.carriers;  // Carriers that are found later meet it in `addMember`.
  for (const auto& carrier : known) {
    if (carrier) addMember(place, generator * carrier->cube);
  }
}

void Subgroup::addMember(int place, const Cube& member) {
  Level& level = levels_[place];
  auto& carrier = level.carriers[cubieAt(member, place)];
  if (carrier) {
    addGenerator(place + 1, carrier->inverse * member);
    return;
  }
  carrier = {member, member.inverse()};
  for (const Cube& generator : level.generators) addMember(place, generator * member);
}

}  // namespace cubestar

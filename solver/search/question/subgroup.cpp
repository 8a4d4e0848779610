// The construction follows Knuth's form of Sims's method. Each link tries every product of one of
// its generators and one of its carriers. A product that brings a new cubie becomes a carrier; any
// other yields a member that solves the place, which goes to the next link. By Schreier's lemma
// those generate all such members, so the chain is complete: nothing is left to chance.
#include "solver/search/question/subgroup.hpp"

#include <algorithm>
#include <utility>

namespace cubestar {
namespace {

constexpr int rowOf(int place) { return place < kCornerRow ? 0 : kCornerRow; }

constexpr Subgroup::Base kPlaces = {0,  1,  2,  3,  4,  5,  6,  7,  8,  9,
                                    10, 11, 16, 17, 18, 19, 20, 21, 22, 23};

}  // namespace

Subgroup::Base Subgroup::baseFor(const Pattern& pattern, const Look& look) {
  std::array<int, sizeof(Cube)> choices{};
  for (const int place : kPlaces) {
    const int row = rowOf(place);
    for (int i = 0; i < placesIn(row) * sidesIn(row); ++i) {
      if (pattern.paint(row, {i / sidesIn(row), i % sidesIn(row)}) == look[place]) ++choices[place];
    }
  }
  Base base = kPlaces;
  std::ranges::stable_sort(base, {}, [&](int place) { return choices[place]; });
  return base;
}

Subgroup::Subgroup(std::span<const Cube> generators, const Base& base) : stabilisers_(base.size()) {
  for (std::size_t i = 0; i < base.size(); ++i) {
    stabilisers_[i].place = base[i];
    stabilisers_[i].carriers[Cube().cubies[base[i]]] = Stabiliser::Carrier{};
  }
  for (const Cube& generator : generators) addGenerator(0, generator);
  for (Stabiliser& stabiliser : stabilisers_) stabiliser.findOrbits();
}

double Subgroup::order() const {
  double order = 1;
  for (const Stabiliser& stabiliser : stabilisers_) {
    order *=
        std::ranges::count_if(stabiliser.carriers, [](auto& each) { return each.has_value(); });
  }
  return order;
}

void Subgroup::Stabiliser::findOrbits() {
  for (const int at : kPlaces) {
    for (int k = 0; k < 3; ++k) orbits[at][k] = static_cast<std::uint8_t>(3 * at + k);
  }
  for (bool changed = true; std::exchange(changed, false);) {
    for (const Cube& generator : generators) {
      for (const int at : kPlaces) {
        const int row = rowOf(at);
        const Cubie from = unpackCubie(generator.cubies[at]);
        for (int k = 0; k < sidesIn(row); ++k) {
          std::uint8_t& source = orbits[row + from.piece][(k + from.orientation) % sidesIn(row)];
          changed |= source != orbits[at][k];
          source = orbits[at][k] = std::min(source, orbits[at][k]);
        }
      }
    }
  }
}

std::uint64_t Subgroup::Stabiliser::invariantOf(const Pattern& pattern, const Look& look) const {
  std::uint64_t sum = 0;
  for (const int at : kPlaces) {
    const int row = rowOf(at);
    const Cubie cubie = unpackCubie(look[at]);
    for (int k = 0; k < sidesIn(row); ++k) {
      std::uint64_t term =
          orbits[at][k] << 8 | pattern.paint(row, {cubie.piece, cubie.orientation + k});
      term = (term + 1) * 0x9e3779b97f4a7c15;
      sum += term * (term >> 29);
    }
  }
  return sum;
}

bool Subgroup::carries(const Pattern& pattern, const Look& from, const Look& to) const {
  DeadEnds deadEnds;
  return carriesFrom(0, pattern, from, to, deadEnds);
}

/// Fills one place after another. Where several cubies would do it may have to go back, but the
/// orbits show most wrong choices at once.
bool Subgroup::carriesFrom(std::size_t link, const Pattern& pattern, const Look& from,
                           const Look& to, DeadEnds& deadEnds) const {
  if (from == to) return true;
  if (link == stabilisers_.size() || deadEnds.contains({link, from})) return false;
  const Stabiliser& own = stabilisers_[link];
  if (own.invariantOf(pattern, from) != own.invariantOf(pattern, to)) return false;
  const int row = rowOf(own.place);
  for (const auto& carrier : own.carriers) {
    if (!carrier) continue;
    const Cubie source = unpackCubie(carrier->cube.cubies[own.place]);
    const Cubie brought = unpackCubie(from[row + source.piece]);
    if (pattern.paint(row, {brought.piece, brought.orientation + source.orientation}) ==
            to[own.place] &&
        carriesFrom(link + 1, pattern, pattern.after(from, carrier->cube), to, deadEnds)) {
      return true;
    }
  }
  deadEnds.emplace(link, from);
  return false;
}

/// Solves one place after another. Those of the links before must be solved already.
bool Subgroup::containsFrom(std::size_t link, Cube cube) const {
  for (; link < stabilisers_.size() && !isSolved(cube); ++link) {
    const auto& carrier = stabilisers_[link].carriers[cube.cubies[stabilisers_[link].place]];
    if (!carrier) return false;
    cube = carrier->inverse * cube;
  }
  return true;
}

void Subgroup::addGenerator(std::size_t link, const Cube& generator) {
  if (containsFrom(link, generator)) return;
  stabilisers_[link].generators.push_back(generator);
  const auto known =
      stabilisers_[link].carriers;  // Those that are found later meet it in `addMember`.
  for (const auto& carrier : known) {
    if (carrier) addMember(link, generator * carrier->cube);
  }
}

void Subgroup::addMember(std::size_t link, const Cube& member) {
  Stabiliser& own = stabilisers_[link];
  auto& carrier = own.carriers[member.cubies[own.place]];
  if (carrier) {
    addGenerator(link + 1, carrier->inverse * member);
    return;
  }
  carrier = {member, member.inverse()};
  for (const Cube& generator : own.generators) addMember(link, generator * member);
}

}  // namespace cubestar

// The construction follows Knuth's form of Sims's method. Each level tries every product of one of
// its generators and one of its carriers. A product that brings a new cubie becomes a carrier; any
// other yields a member that solves the place, which goes to the next level. By Schreier's lemma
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

Subgroup::Subgroup(std::span<const Cube> generators, const Base& base) : levels_(base.size()) {
  for (std::size_t i = 0; i < base.size(); ++i) {
    levels_[i].place = base[i];
    levels_[i].carriers[Cube().cubies[base[i]]] = Level::Carrier{};
  }
  for (const Cube& generator : generators) addGenerator(0, generator);
  for (Level& level : levels_) level.findOrbits();
}

double Subgroup::order() const {
  double order = 1;
  for (const Level& level : levels_) {
    order *= std::ranges::count_if(level.carriers, [](auto& each) { return each.has_value(); });
  }
  return order;
}

void Subgroup::Level::findOrbits() {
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

std::uint64_t Subgroup::Level::invariantOf(const Pattern& pattern, const Look& look) const {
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
bool Subgroup::carriesFrom(std::size_t level, const Pattern& pattern, const Look& from,
                           const Look& to, DeadEnds& deadEnds) const {
  if (from == to) return true;
  if (level == levels_.size() || deadEnds.contains({level, from})) return false;
  const Level& own = levels_[level];
  if (own.invariantOf(pattern, from) != own.invariantOf(pattern, to)) return false;
  const int row = rowOf(own.place);
  for (const auto& carrier : own.carriers) {
    if (!carrier) continue;
    const Cubie source = unpackCubie(carrier->cube.cubies[own.place]);
    const Cubie brought = unpackCubie(from[row + source.piece]);
    if (pattern.paint(row, {brought.piece, brought.orientation + source.orientation}) ==
            to[own.place] &&
        carriesFrom(level + 1, pattern, pattern.after(from, carrier->cube), to, deadEnds)) {
      return true;
    }
  }
  deadEnds.emplace(level, from);
  return false;
}

/// Solves one place after another. Those of the levels before must be solved already.
bool Subgroup::containsFrom(std::size_t level, Cube cube) const {
  for (; level < levels_.size() && !isSolved(cube); ++level) {
    const auto& carrier = levels_[level].carriers[cube.cubies[levels_[level].place]];
    if (!carrier) return false;
    cube = carrier->inverse * cube;
  }
  return true;
}

void Subgroup::addGenerator(std::size_t level, const Cube& generator) {
  if (containsFrom(level, generator)) return;
  levels_[level].generators.push_back(generator);
  const auto known = levels_[level].carriers;  // Those that are found later meet it in `addMember`.
  for (const auto& carrier : known) {
    if (carrier) addMember(level, generator * carrier->cube);
  }
}

void Subgroup::addMember(std::size_t level, const Cube& member) {
  Level& own = levels_[level];
  auto& carrier = own.carriers[member.cubies[own.place]];
  if (carrier) {
    addGenerator(level + 1, carrier->inverse * member);
    return;
  }
  carrier = {member, member.inverse()};
  for (const Cube& generator : own.generators) addMember(level, generator * member);
}

}  // namespace cubestar

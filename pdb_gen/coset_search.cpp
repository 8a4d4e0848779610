#include "pdb_gen/coset_search.hpp"

#include <algorithm>
#include <set>

#include "common/cube/axial.hpp"
#include "common/pdb/colours.hpp"

namespace cubestar {
namespace {

using ClassName = decltype(Colours::places);

ClassName leastImage(const Cube& cube) {
  ClassName least = coloursOf(cube).places;
  for (const Symmetry& symmetry : Symmetry::all()) {
    least = std::min(least, coloursOf(symmetry(cube)).places);
  }
  return least;
}

}  // namespace

std::vector<std::vector<CosetClass>> searchCosets(Metric metric, int depth, std::size_t enough) {
  std::vector<std::vector<CosetClass>> levels = {{CosetClass{}}};
  std::set<ClassName> seen = {leastImage(Cube())};
  for (int distance = 1; distance <= depth && levels.back().size() < enough; ++distance) {
    std::vector<CosetClass> level;
    const auto extend = [&](const CosetClass& from, TurnSet turns) {
      // Two moves running on one axis make one that costs no more, so it has been tried already.
      for (const Axis axis : kAxes) {
        if (axis == from.lastAxis) continue;
        for (TurnSet rest = turns; rest != 0; rest = withoutLowest(rest)) {
          const Cube cube = from.cube * cubeOf({axis, lowestTurn(rest)});
          if (seen.insert(leastImage(cube)).second) level.push_back({cube, axis});
        }
      }
    };
    for (int cost = 1; cost <= std::min(distance, greatestTurnCost(metric)); ++cost) {
      for (const CosetClass& from : levels[distance - cost])
        extend(from, turnsOfCost(cost, metric));
    }
    levels.push_back(std::move(level));
  }
  return levels;
}

}  // namespace cubestar

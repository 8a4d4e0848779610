#include "pdb_gen/coset_search.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "common/cube/step_table.hpp"
#include "common/pdb/colours.hpp"

namespace cubestar {
namespace {

using ClassName = decltype(Colours::places);

/// The least of the cube's images, and how many different ones there are.
std::pair<ClassName, int> classOf(const Cube& cube) {
  std::array<ClassName, kSymmetryCount> images{};
  std::ranges::transform(Symmetry::all(), images.begin(), [&](const Symmetry& symmetry) {
    return coloursOf(symmetry(cube)).places;
  });
  const ClassName least = std::ranges::min(images);
  return {least, kSymmetryCount / std::ranges::count(images, least)};
}

}  // namespace

CosetLayers searchCosets(Metric metric, std::size_t enough) {
  const StepTable& table = StepTable::of(metric);
  CosetLayers levels = {{CosetClass{}}};
  std::set<ClassName> seen = {classOf(Cube()).first};
  for (int distance = 1; seen.size() < enough; ++distance) {
    std::vector<CosetClass> level;
    for (const Axis axis : kAxes) {
      for (const Step& step : table.steps(0, axis)) {
        if (step.cost > distance) break;
        for (const CosetClass& from : levels[distance - step.cost]) {
          // Two moves running on one axis make one that costs no more, so it has been tried.
          if (axis == from.lastAxis) continue;
          const Cube cube = from.cube * cubeOf(step.move);
          const auto [name, size] = classOf(cube);
          if (seen.insert(name).second) level.push_back({cube, axis, size});
        }
      }
    }
    levels.push_back(std::move(level));
  }
  return levels;
}

// Past the levels that were searched, cubes multiply as sequences of moves do, less a few per cent
// a move for the sequences that meet. A cube has a new key on each of two axes, and shares them
// with its 48 images. Only products and quotients are used, which round alike on every machine.
std::vector<std::uint64_t> estimateKeys(Metric metric, const CosetLayers& levels,
                                        std::uint64_t most) {
  constexpr double kLossForEachMove = 0.06;
  std::vector<double> sequences = countSequences(metric, metric.longest());
  std::partial_sum(sequences.begin(), sequences.end(), sequences.begin());
  const double kept = 1 - kLossForEachMove / metric.halfCost();
  std::vector<std::uint64_t> keys;
  double cubes = 0;
  for (std::size_t distance = 0; keys.empty() || keys.back() <= most; ++distance) {
    if (distance < levels.size()) {
      for (const CosetClass& each : levels[distance]) cubes += each.size;
    } else if (sequences[distance] > sequences[distance - 1]) {
      cubes *= kept * (sequences[distance] / sequences[distance - 1]);
    }
    keys.push_back(static_cast<std::uint64_t>(cubes) / 24 + 1);
  }
  return keys;
}

}  // namespace cubestar

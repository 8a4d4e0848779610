#include "solver/search/on_demand/branches.hpp"

#include <algorithm>

#include "common/pdb/colours.hpp"

namespace cubestar {

Branches::Branches(std::span<const Step> itsSteps, std::span<const Axis> nextAxes)
    : steps(itsSteps.begin(), itsSteps.end()) {
  for (const Step& step : steps) {
    const auto number = static_cast<std::uint8_t>(cubes.size());
    cubes.push_back(cubeOf(step.move));
    if (costClasses.empty() || costClasses.back().cost != step.cost) {
      costClasses.push_back({step.cost, number, 0, static_cast<int>(branches.size()), 0});
    }
    ++costClasses.back().stepCount;
    for (const Axis next : nextAxes) {
      ++costClasses.back().branchCount;
      branches.push_back({number, next});
      const Cube framed = cubes.back() * frameOf(next);
      for (int place = 0; place < kCornerRow; ++place) {
        edgeSources.push_back(edgeAt(framed, place).piece);
        flips.push_back(place == kEdgeCount ? indexOf(next) << 5
                                            : packCubie({0, edgeAt(framed, place).orientation}));
        cornerSources.push_back(cornerAt(framed, place).piece);
        twists.push_back(cornerAt(framed, place).orientation);
      }
    }
  }
  constexpr std::size_t kWidestVector = 64;
  for (auto* rows : {&edgeSources, &flips, &cornerSources, &twists}) {
    rows->resize(rows->size() + kWidestVector);
  }
}

BranchTable::BranchTable(const StepTable& table) {
  for (int grip = 0; grip < table.gripCount(); ++grip) {
    for (const Axis axis : kAxes) {
      // A step may tilt the cube about its axis, which exchanges what the other two can do.
      std::vector<Axis> nextAxes;
      for (const Axis next : otherAxes(axis)) {
        const auto mayFollow = [&](const Step& step) {
          return !table.steps(step.grip, next).empty();
        };
        if (std::ranges::any_of(table.steps(grip, axis), mayFollow)) nextAxes.push_back(next);
      }
      branches_.emplace_back(table.steps(grip, axis), nextAxes);
    }
  }
  branches_.emplace_back(Steps(1), kAxes);
}

}  // namespace cubestar

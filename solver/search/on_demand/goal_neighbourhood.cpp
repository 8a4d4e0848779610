#include "solver/search/on_demand/goal_neighbourhood.hpp"

#include <numeric>

namespace cubestar {

GoalNeighbourhood::GoalNeighbourhood(const Rules& rules) : rules_(rules), layerStarts_{0} {
  for (const Cube& goal : rules.target.cubes()) {
    for (int grip = 0; grip < rules.steps.gripCount(); ++grip) {
      add({goal, static_cast<std::uint8_t>(grip), kAxisCount, 0});
    }
  }
}

void GoalNeighbourhood::add(const NearCube& near) {
  Cube look;
  look.cubies = rules_.target.coarsePattern().paint(near.cube);
  look.cubies.back() = near.grip;
  if (seen_.insert(look).second) cubes_.push_back(near);
}

void GoalNeighbourhood::extend() {
  layerStarts_.push_back(cubes_.size());
  const int distance = depth();
  const std::size_t first = layerStarts_[std::max(0, distance - rules_.steps.greatestCost())];
  for (std::size_t i = first; i < layerStarts_.back(); ++i) {
    const NearCube from = cubes_[i];
    for (const Axis axis : kAxes) {
      // Two steps running on one axis make one that costs no more, so it has been tried already.
      if (indexOf(axis) == from.lastAxis) continue;
      for (const Step& step : rules_.steps.steps(from.grip, axis)) {
        if (from.distance + step.cost != distance) continue;
        add({from.cube * cubeOf(step.move), step.grip, static_cast<std::uint8_t>(axis),
             static_cast<std::uint16_t>(distance)});
      }
    }
  }
}

std::vector<double> GoalNeighbourhood::countKeys(int farthest) const {
  const StepTable& table = rules_.steps;
  // How many cubes have each distance, by their grip and the axis that their key is for.
  using ByGrip = std::vector<std::array<double, kAxisCount>>;
  std::vector<ByGrip> open(std::max(farthest, depth()) + 1, ByGrip(table.gripCount()));
  for (const NearCube& near : cubes_) {
    for (int axis = 0; axis < kAxisCount; ++axis) {
      if (axis != near.lastAxis) ++open[near.distance][near.grip][axis];
    }
  }
  std::vector<double> keys(open.size());
  for (int distance = 0; distance < std::ssize(open); ++distance) {
    for (int i = 0; i < table.gripCount() * kAxisCount; ++i) {
      const double count = open[distance][i / kAxisCount][i % kAxisCount];
      for (const Step& step : table.steps(i / kAxisCount, kAxes[i % kAxisCount])) {
        const int next = distance + step.cost;
        if (next <= depth() || next >= std::ssize(open)) continue;
        for (const Axis axis : otherAxes(step.move.axis)) {
          open[next][step.grip][indexOf(axis)] += count;
        }
      }
      if (!table.steps(i / kAxisCount, kAxes[i % kAxisCount]).empty()) keys[distance] += count;
    }
  }
  std::partial_sum(keys.begin(), keys.end(), keys.begin());
  return keys;
}

}  // namespace cubestar

#include "solver/search/question/reach.hpp"

#include <algorithm>

namespace cubestar {

Reach::Reach(const StepTable& steps) {
  // Any five faces make every position.
  const auto turns = [&](Face face) { return steps.moves().contains({face, 1}); };
  if (std::ranges::count_if(kFaces, turns) >= kFaceCount - 1) return;

  std::vector<std::optional<Cube>> ways(steps.gripCount());
  ways[0] = Cube();
  std::vector<int> grips = {0};
  for (std::size_t i = 0; i < grips.size(); ++i) {
    waysToGrips_.push_back(ways[grips[i]].value());
    for (const Axis axis : kAxes) {
      for (const Step& step : steps.steps(grips[i], axis)) {
        const Cube there = waysToGrips_.back() * cubeOf(step.move);
        std::optional<Cube>& way = ways[step.grip];
        if (way) {
          loops_.push_back(there * way->inverse());
        } else {
          way = there;
          grips.push_back(step.grip);
        }
      }
    }
  }
  const double order = loopsWith(Subgroup::baseFor(Pattern(), Cube().cubies)).order();
  reachesAll_ = order > 0.75 * kPositionCount;  // A proper subgroup has half at most.
  positionCount_ = std::min(order * steps.gripCount(), kPositionCount);
}

const Subgroup& Reach::loopsWith(const Subgroup::Base& base) const {
  const std::scoped_lock lock(mutex_);
  return chains_.try_emplace(base, loops_, base).first->second;
}

bool Reach::leadsTo(const Cube& cube, const Target& target) const {
  if (reachesAll_) return true;
  const Pattern& pattern = target.pattern();
  const Look from = pattern.paint(cube);
  for (const Cube& way : waysToGrips_) {
    for (const Cube& end : target.cubes()) {
      const Look to = pattern.paint(end * way.inverse());
      if (loopsWith(Subgroup::baseFor(pattern, to)).carries(pattern, from, to)) return true;
    }
  }
  return false;
}

}  // namespace cubestar

#include "solver/search/question/position_symmetry.hpp"

#include <algorithm>

namespace cubestar {
namespace {

bool keepsStarts(const Problem& problem, const Symmetry& motion) {
  const Pattern& pattern = problem.rules().target.pattern();
  const auto lookOf = [&](const Start& start) { return pattern.paint(start.position); };
  return std::ranges::all_of(problem.starts(), [&](const Start& start) {
    return std::ranges::count(problem.starts(), pattern.paint(motion(start.position)), lookOf) > 0;
  });
}

}  // namespace

Steps SelfSymmetry::operator()(Steps steps) const {
  if (inverts) std::ranges::reverse(steps);
  for (Step& step : steps) step.move = imageOf(inverts ? inverse(step.move) : step.move, *motion);
  return steps;
}

std::vector<SelfSymmetry> symmetriesOf(const Problem& problem) {
  const Rules& rules = problem.rules();
  const std::optional<Cube> position = problem.plainPosition();
  // Backwards, a solution would start in the grip that it ends in.
  const bool mayInvert = rules.steps.gripCount() == 1;
  const Cube inverse = position.value_or(Cube()).inverse();
  std::vector<SelfSymmetry> symmetries;
  for (const Symmetry& motion : Symmetry::all()) {
    const auto staysFree = [&](Move move) { return rules.freeAtStart.contains(motion(move)); };
    if (!position) {
      if (!std::ranges::all_of(rules.freeAtStart.members(), staysFree)) continue;
      if (rules.areKeptBy(motion) && keepsStarts(problem, motion)) {
        symmetries.push_back({&motion, false});
      }
    } else if (rules.movesAreKeptBy(motion)) {
      const Cube image = motion(*position);
      if (image == *position) symmetries.push_back({&motion, false});
      if (mayInvert && image == inverse) symmetries.push_back({&motion, true});
    }
  }
  return symmetries;
}

}  // namespace cubestar

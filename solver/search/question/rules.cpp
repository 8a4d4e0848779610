#include "solver/search/question/rules.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace cubestar {
namespace {

std::vector<Cube> cubesOf(const std::vector<FreeSequence>& sequences) {
  std::vector<Cube> cubes;
  cubes.reserve(sequences.size());
  for (const FreeSequence& each : sequences) cubes.push_back(each.cube);
  return cubes;
}

std::vector<std::uint8_t> paritiesOf(const StepTable& steps) {
  std::vector<std::uint8_t> parities(steps.metric().longest() + 1);
  parities[0] = 1;
  std::set<std::pair<std::size_t, bool>> kinds;  // The cost of a step, and whether it is odd.
  for (int grip = 0; grip < steps.gripCount(); ++grip) {
    for (const Axis axis : kAxes) {
      for (const Step& step : steps.steps(grip, axis)) {
        kinds.emplace(step.cost, (firstQuarters(step.move.turn) + step.move.turn) % 2 != 0);
      }
    }
  }
  for (std::size_t length = 1; length < parities.size(); ++length) {
    for (const auto& [cost, odd] : kinds) {
      const unsigned earlier = cost <= length ? parities[length - cost] : 0;
      parities[length] |= odd ? (earlier & 1) << 1 | earlier >> 1 : earlier;
    }
  }
  return parities;
}

double growthOf(const StepTable& steps) {
  const int span = 6 * steps.metric().halfCost();
  const auto within = [&](int length) {
    return std::reduce(steps.sequenceCounts().begin(), steps.sequenceCounts().begin() + length + 1);
  };
  return std::pow(within(2 * span) / within(span), 1.0 / span);
}

}  // namespace

Question Rules::withoutCube(Question question) {
  const Cube& goal = question.goal.position();
  if (!isSolvable(question.position.cube) || (!isSolved(goal) && !isSolvable(goal))) {
    throw InputError("no moves can make this cube");
  }
  question.position = {Cube(), blanksWhenSolved(question.position)};
  return question;
}

Rules::Rules(const Question& asked)
    : question(asked),
      steps(asked.metric, asked.moves),
      reach(steps),
      before(productsOf(asked.before)),
      after(productsOf(asked.after)),
      goal(blanksAreTheGoal() ? Target(asked.position.blanks) : Target(asked.goal)),
      target(goal.shortOf(cubesOf(after))),
      growth(growthOf(steps)),
      parities_(paritiesOf(steps)) {
  chooseDistinctBefore();
  if (asked.position.blanks.any() && !blanksAreTheGoal()) requireGoalIsShown();
  Moves letters = steps.moves().members();
  std::erase_if(letters, [&](Move letter) {
    return std::ranges::none_of(before, [&](const FreeSequence& each) {
      // A free tilt changes which pieces the goal means, and a paid one does not.
      return each.equals(Cube(letter), Orientation().after(letter)) &&
             target.isKeptBy(each.rotation);
    });
  });
  freeAtStart = MoveSet(letters);
}

bool Rules::movesAreKeptBy(const Symmetry& motion) const {
  return question.moves.empty() || std::ranges::all_of(steps.moves().members(), [&](Move move) {
           return steps.moves().contains(motion(move));
         });
}

bool Rules::areKeptBy(const Symmetry& motion) const {
  return movesAreKeptBy(motion) && target.isKeptBy(motion);
}

void Rules::chooseDistinctBefore() {
  // What a cube with blanks must show turns with it, so there only the letters can differ.
  const bool goalTurnsToo = blanksAreTheGoal();
  for (std::uint32_t number = 0; number < before.size(); ++number) {
    const FreeSequence& next = before[number];
    const bool repeats = std::ranges::any_of(distinctBefore, [&](std::uint32_t earlier) {
      if (before[earlier].cube != next.cube) return false;
      const Symmetry motion = before[earlier].rotation.inverse() * next.rotation;
      return goalTurnsToo && after.size() == 1 ? movesAreKeptBy(motion) : areKeptBy(motion);
    });
    if (repeats) continue;
    if (goalTurnsToo && !goal.isKeptBy(next.rotation)) {
      throw InputError(
          "free rotations would turn what this cube shows away from its moves; give a --goal");
    }
    distinctBefore.push_back(number);
  }
}

void Rules::requireGoalIsShown() const {
  const Target shown(question.position.blanks);
  const Pattern& pattern = goal.pattern();
  for (const FreeSequence& sequence : before) {
    const Symmetry& motion = sequence.rotation;
    const auto looksSolved = [&](const Cube& cube) {
      return pattern.paint(motion(cube)) == pattern.paint(Cube());
    };
    if (!pattern.hidesAllOf(shown.pattern(), motion) ||
        !std::ranges::all_of(shown.cubes(), looksSolved)) {
      throw InputError("the cube's blanks hide stickers that the goal needs");
    }
  }
}

}  // namespace cubestar

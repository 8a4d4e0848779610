#include "solver/search/question/problem.hpp"

#include <algorithm>

namespace cubestar {

Problem::Problem(const Question& question, std::shared_ptr<const Rules> rules)
    : question_(question), rules_(std::move(rules)) {
  const Target& target = rules_->target;
  for (const std::uint32_t before : rules_->distinctBefore) {
    const Cube position = positionAfter(rules_->before[before]);
    if (!rules_->reach.leadsTo(position, target)) continue;
    starts_.push_back({position, before});
    const bool parityIsKnown = target.cubes().size() == 1 && target.pattern().showsParity();
    parities_ |= parityIsKnown ? 1U << cornerParity(target.cubes()[0] * position) : 3U;
  }
}

Cube Problem::positionAfter(const FreeSequence& before) const {
  if (before.moves.empty()) return question_.position.cube;
  return before.rotation(question_.position.cube * before.cube);
}

std::optional<Cube> Problem::plainPosition() const {
  const Target& target = rules_->target;
  if (starts_.size() != 1 || target.cubes().size() != 1 || !target.pattern().hidesNothing()) {
    return std::nullopt;
  }
  return target.cubes()[0].inverse() * starts_[0].position;
}

int Problem::possibleLengthFrom(int length) const {
  while (length <= question_.metric.longest() && (rules_->paritiesAt(length) & parities_) == 0) {
    ++length;
  }
  return length;
}

bool Problem::isExhaustedAt(int length) const {
  if (!rules_->steps.hasSeveralAxes() && length > rules_->steps.greatestCost()) return true;
  const Target& target = rules_->target;
  return length > 0 && !target.pattern().hidesNothing() &&
         std::ranges::all_of(starts_,
                             [&](const Start& each) { return target.holds(each.position); });
}

Moves Problem::spell(const Path& path) const {
  const FreeSequence& before = rules_->before.at(path.before);
  Moves moves = before.moves;
  moves.reserve(2 * path.steps.size() + 4);
  const Orientation held = rules_->steps.spell(path.steps, moves);
  if (rules_->after.size() > 1) {
    Cube cube = positionAfter(before);
    for (const Step& step : path.steps) cube = cube * cubeOf(step.move);
    for (const FreeSequence& after : rules_->after) {
      if (!rules_->goal.holds(cube * after.cube)) continue;
      for (Move move : after.moves) {
        move.face = held.placeOf(move.face);
        moves.push_back(withUsualFace(move));
      }
      break;
    }
  }
  if (!isSolvedBy(moves)) {
    throw Error("the search gave moves that do not solve the cube: a fault in cubestar");
  }
  return moves;
}

bool Problem::isRedundant(const Path& path) const {
  const bool isPartial = !rules_->target.pattern().hidesNothing();
  if (!isPartial && rules_->after.size() == 1 && rules_->freeAtStart.empty()) return false;
  Moves letters;
  rules_->steps.spell(path.steps, letters);
  Cube cube = positionAfter(rules_->before.at(path.before));
  Orientation held;
  auto letter = letters.begin();
  for (const Step& step : path.steps) {
    // The letters of a step may be made in any order, so any of their subsets may come first.
    std::array<Turn, 32> parts{};
    std::size_t count = 1;
    for (; letter != letters.end() && held.effectOf(*letter).axis == step.move.axis; ++letter) {
      if (&step == path.steps.data() && rules_->freeAtStart.contains(*letter)) return true;
      for (std::size_t i = 0; i < count; ++i) {
        parts[count + i] = sumOf(parts[i], held.effectOf(*letter).turn);
      }
      count *= 2;
      held = held.after(*letter);
    }
    // A whole position may be passed through on the way, but free moves are not to be paid for.
    if (isPartial || (rules_->after.size() > 1 && &step == &path.steps.back())) {
      for (const Turn part : std::span(parts).first(count - 1)) {
        if (rules_->target.holds(cube * cubeOf({step.move.axis, part}))) return true;
      }
    }
    cube = cube * cubeOf(step.move);
  }
  return false;
}

// Rotations cost nothing, so they count as free whether or not they are marked. Where there is no
// paid move, it is not said which free ones come before; so each place to part them is tried.
bool Problem::isSolvedBy(const Moves& solution) const {
  for (const Move move : solution) requireMove(move);
  Cube cube;
  Orientation held;
  for (auto rest = solution.begin();; ++rest) {
    for (const FreeSequence& before : rules_->before) {
      if (before.equals(cube, held) && isSolvedFrom(before, {rest, solution.end()})) return true;
    }
    if (rest == solution.end() || !(rest->free || rest->layers == Layers::All)) return false;
    cube = cube * cubeOf(held.effectOf(*rest));
    held = held.after(*rest);
  }
}

bool Problem::isSolvedFrom(const FreeSequence& before, Moves rest) const {
  const Cube all(rest);
  if (!rest.empty() && rest.back().free) {
    while (!rest.empty() && rest.back().free) rest.pop_back();
    const Cube last = Cube(rest).inverse() * all;
    if (std::ranges::count(rules_->after, last, &FreeSequence::cube) == 0) return false;
  }
  if (!allows(rest)) return false;
  // What a cube with blanks must show turns with the cube, so it is judged as it was first held.
  const Cube end = positionAfter(before) * all;
  return rules_->goal.holds(rules_->blanksAreTheGoal() ? before.rotation.inverse()(end) : end);
}

// Other letters may stand for allowed face turns, as `l` does for R, unless that makes them
// cheaper.
bool Problem::allows(const Moves& paid) const {
  if (std::ranges::any_of(paid, &Move::free)) return false;
  const auto isAllowed = [&](Move move) { return question_.moves.contains(move); };
  if (question_.moves.empty() || std::ranges::all_of(paid, isAllowed)) return true;
  const Moves turns = faceTurnsOf(paid, Held::AtStart);
  return std::ranges::all_of(turns, isAllowed) &&
         lengthOf(turns, question_.metric) <= lengthOf(paid, question_.metric);
}

}  // namespace cubestar

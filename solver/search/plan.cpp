#include "solver/search/plan.hpp"

#include <algorithm>

#include "common/pdb/colours.hpp"

namespace cubestar {
namespace {

struct Depths {
  int front;
  int back;
};

Depths depthsOf(Cut cut) {
  return std::array<Depths, 4>{{{0, 0}, {1, 1}, {2, 1}, {2, 2}}}[static_cast<int>(cut)];
}

/// Appends, in sorted order, the ways to go on from `start` until it costs `depth`. The turns that
/// would overshoot are few and dear, so they share one opening that stops short of them.
void listOpenings(const Opening& start, int depth, const Problem& problem, Metric metric,
                  std::vector<Opening>& openings) {
  openings.push_back(start);
  if (start.cost == depth) return;
  const TurnSet fitting = turnsWithin(depth - start.cost, metric);
  openings.back().next = static_cast<TurnSet>(~fitting);
  for (const Axis axis : kAxes) {
    if (!start.mayGoOnWith(axis)) continue;
    for (TurnSet turns = problem.turns[indexOf(axis)] & fitting; turns != 0;
         turns = withoutLowest(turns)) {
      Opening next = start;
      next.moves.push_back({axis, lowestTurn(turns)});
      next.cost += costOfTurn(lowestTurn(turns), metric);
      next.cube = withParity(start.cube * cubeOf(next.moves.back()));
      next.inverse = withParity(next.cube.inverse());
      listOpenings(next, depth, problem, metric, openings);
    }
  }
}

/// For each opening, the number of its image.
std::vector<std::size_t> imagesOf(const std::vector<Opening>& openings, const Symmetry& motion) {
  std::vector<std::size_t> images;
  std::vector<AxialMove> moves;
  for (const Opening& opening : openings) {
    moves = opening.moves;
    for (AxialMove& move : moves) move = imageOf(move, motion);
    images.push_back(std::ranges::lower_bound(openings, moves, {}, &Opening::moves) -
                     openings.begin());
  }
  return images;
}

}  // namespace

Plan::Plan(const Problem& problem, Metric metric, Cut cut) : problem_(problem), cut_(cut) {
  const Depths depths = depthsOf(cut);
  listOpenings({}, depths.front, problem, metric, fronts_);
  listOpenings({}, depths.back, problem, metric, backs_);
  // Inversion exchanges the two ends, so it maps tasks to tasks only if they are cut alike.
  const bool usesSymmetry = cut != Cut::None && depths.front == depths.back;
  symmetries_ = usesSymmetry ? symmetriesOf(problem)
                             : std::vector<SelfSymmetry>{{Symmetry::all().data(), false}};
  listTasks();
}

void Plan::listTasks() {
  std::vector<std::vector<std::size_t>> images(symmetries_.size());
  for (std::size_t s = 1; s < symmetries_.size(); ++s) {
    images[s] = imagesOf(fronts_, *symmetries_[s].motion);
  }
  const auto isLeastOfItsClass = [&](std::size_t front, std::size_t back) {
    for (std::size_t s = 1; s < symmetries_.size(); ++s) {
      std::pair image(images[s][front], images[s][back]);
      if (symmetries_[s].inverts) std::swap(image.first, image.second);
      if (image < std::pair(front, back)) return false;
    }
    return true;
  };
  std::vector<std::vector<Task>> byCost;
  for (std::size_t front = 0; front < fronts_.size(); ++front) {
    for (std::size_t back = 0; back < backs_.size(); ++back) {
      if (!isLeastOfItsClass(front, back)) continue;
      const Task task = {&fronts_[front], &backs_[back]};
      if (std::ssize(byCost) <= task.cost()) byCost.resize(task.cost() + 1);
      byCost[task.cost()].push_back(task);
    }
  }
  for (const auto& tasks : byCost) tasks_.insert(tasks_.end(), tasks.begin(), tasks.end());
}

bool Plan::fits(Cut cut, Metric metric, int length) {
  const Depths depths = depthsOf(cut);
  return cut == Cut::None || length > depths.front + depths.back + greatestTurnCost(metric);
}

// The finest cut whose tasks take a hundred probes or so: smaller ones cost more to start than they
// save by a better order. Symmetry saves more, and is worth a finer cut sooner.
Cut Plan::cutFor(const Problem& problem, Metric metric, int length, double probes) {
  if (probes < 3e4 || !fits(Cut::TwoAndTwo, metric, length)) return Cut::None;
  if (probes < 4e5) return Cut::OneAndOne;
  return probes < 5e6 && symmetriesOf(problem).size() == 1 ? Cut::TwoAndOne : Cut::TwoAndTwo;
}

}  // namespace cubestar

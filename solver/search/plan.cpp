#include "solver/search/plan.hpp"

#include <algorithm>

#include "common/pdb/colours.hpp"
#include "solver/search/hash.hpp"

namespace cubestar {
namespace {

/// Visits `start`, and each way to go on from it until it costs `depth` or a little more. The steps
/// that would overshoot further are few and costly, so they share one opening that stops short of
/// them.
void visitOpenings(Opening& start, int depth, const StepTable& table, const auto& visit) {
  const int tooCostly = start.cost >= depth ? 0 : depth - start.cost + table.leastCost();
  start.leastNextCost = tooCostly;
  if (tooCostly <= table.greatestCost()) visit(start);
  for (const Axis axis : kAxes) {
    if (!start.mayGoOnWith(axis)) continue;
    for (const Step& step : table.steps(start.grip(), axis)) {
      if (step.cost >= tooCostly) break;
      start.steps.push_back(step);
      start.cost += step.cost;
      visitOpenings(start, depth, table, visit);
      start.cost -= step.cost;
      start.steps.pop_back();
    }
  }
}

/// Sorted by their steps.
std::vector<Opening> listOpenings(int moves, const StepTable& table) {
  std::vector<Opening> openings(moves == 0 ? 1 : 0);
  if (moves == 0) return openings;
  Opening none;
  visitOpenings(none, moves * table.leastCost(), table, [&](Opening opening) {
    for (const Step& step : opening.steps) opening.cube = opening.cube * cubeOf(step.move);
    opening.cube = withParity(opening.cube);
    opening.inverse = withParity(opening.cube.inverse());
    openings.push_back(std::move(opening));
  });
  std::ranges::sort(openings, {}, &Opening::steps);
  return openings;
}

double countOpenings(int moves, const StepTable& table) {
  double count = 0;
  Opening none;
  visitOpenings(none, moves * table.leastCost(), table, [&](const Opening&) { ++count; });
  return count;
}

/// For each opening, the number of its image.
std::vector<std::size_t> imagesOf(const std::vector<Opening>& openings, const Symmetry& motion) {
  std::vector<std::size_t> images;
  images.reserve(openings.size());
  for (const Opening& opening : openings) {
    const Steps image = SelfSymmetry{&motion, false}(opening.steps);
    images.push_back(std::ranges::lower_bound(openings, image, {}, &Opening::steps) -
                     openings.begin());
  }
  return images;
}

}  // namespace

Plan::Plan(const Problem& problem, std::vector<Start> starts, Cut cut, bool bothEnds)
    : problem_(problem),
      starts_(std::move(starts)),
      cut_(cut),
      bothEnds_(bothEnds),
      fronts_(listOpenings(cut.front, problem.rules().steps)),
      backs_(listOpenings(cut.back, problem.rules().steps)) {
  // Inversion exchanges the two ends, so it maps tasks to tasks only if they are cut alike.
  if (cut.front > 0 && cut.front == cut.back) symmetries_ = usableSymmetries();
  if (symmetries_.empty()) symmetries_ = {{Symmetry::all().data(), false}};
  listTasks();
}

std::vector<SelfSymmetry> Plan::usableSymmetries() const {
  return bothEnds_ && problem_.plainPosition() ? symmetriesOf(problem_)
                                               : std::vector<SelfSymmetry>();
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
  for (const Start& start : starts_) {
    for (std::size_t front = 0; front < fronts_.size(); ++front) {
      for (std::size_t back = 0; back < backs_.size(); ++back) {
        if (!isLeastOfItsClass(front, back)) continue;
        const Task task = {&start, &fronts_[front], &backs_[back]};
        if (std::ssize(byCost) <= task.cost()) byCost.resize(task.cost() + 1);
        byCost[task.cost()].push_back(task);
      }
    }
  }
  for (const auto& tasks : byCost) tasks_.insert(tasks_.end(), tasks.begin(), tasks.end());
}

bool Plan::fits(Cut cut, const StepTable& steps, int length) {
  const auto greatestCost = [&](int moves) {
    return moves == 0 ? 0 : (moves + 1) * steps.leastCost() - 1;
  };
  return cut == Cut() ||
         length > greatestCost(cut.front) + greatestCost(cut.back) + steps.greatestCost();
}

// From both ends, the finest cut whose tasks take a hundred probes or so: smaller ones cost more to
// start than they save by a better order. From one end tasks have no order, and only share the
// work.
Cut Plan::cutFor(int length, double probes) const {
  constexpr double kLeastProbesToCut = 3e4;
  constexpr double kMostTasks = 80'000;
  if (probes < kLeastProbesToCut) return cut_;
  const StepTable& steps = problem_.rules().steps;
  const double wanted = std::min(probes / (bothEnds_ ? 75 : 5000), kMostTasks);
  // Symmetry saves more than a good order does, so a symmetric position is always cut evenly.
  const auto symmetries = static_cast<double>(std::max<std::size_t>(usableSymmetries().size(), 1));
  for (Cut cut = cut_;;) {
    Cut next = {cut.front + 1, cut.back};
    if (bothEnds_ && (symmetries > 1 || cut == Cut())) next.back = next.front;
    if (bothEnds_ && cut.back < cut.front) next = {cut.front, cut.front};
    const double tasks = static_cast<double>(starts_.size()) * countOpenings(next.front, steps) *
                         countOpenings(next.back, steps) / symmetries;
    if (tasks > wanted || !fits(next, steps, length)) return cut;
    cut = next;
  }
}

std::uint64_t Plan::fingerprint() const {
  std::call_once(hashed_, [&] {
    Hash hash;
    hash.addAll(starts_);
    for (const auto* openings : {&fronts_, &backs_}) {
      for (const Opening& opening : *openings)
        hash.addAll(opening.steps).add(opening.leastNextCost);
    }
    for (const Task& task : tasks_) {
      hash.add(std::array{task.start - starts_.data(), task.front - fronts_.data(),
                          task.back - backs_.data()});
    }
    fingerprint_ = hash.value();
  });
  return fingerprint_;
}

}  // namespace cubestar

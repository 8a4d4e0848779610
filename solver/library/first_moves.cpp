// An action begins a shortest solution if what it leaves can be solved in the rest of the length.
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "common/cube/step_table.hpp"
#include "common/runtime/stopwatch.hpp"
#include "cubestar/batch.hpp"

namespace cubestar {
namespace {

std::vector<Moves> actionsOf(const MoveSet& allowed, Metric metric) {
  std::vector<Moves> actions;
  for (const Move move : allowed.members()) {
    const bool isTwoActions = move.quarters == 2 && metric.halfCost() == 2 * metric.quarterCost() &&
                              allowed.contains({move.face, 1, move.layers});
    if (!isTwoActions) actions.push_back({move});
  }
  // In an axial metric, two faces that turn at once are one move more.
  const std::size_t singles = actions.size();
  for (std::size_t first = 0; first < singles; ++first) {
    for (std::size_t second = first + 1; second < singles; ++second) {
      const Moves pair = {actions[first].front(), actions[second].front()};
      const int apart = lengthOf(actions[first], metric) + lengthOf(actions[second], metric);
      if (lengthOf(pair, metric) < apart) actions.push_back(pair);
    }
  }
  return actions;
}

}  // namespace

FirstMoveFinder::FirstMoveFinder(Metric metric, SearchOptions search, std::vector<Moves> actions)
    : metric_(metric), search_(std::move(search)), actions_(std::move(actions)) {
  const StepTable table(metric, search_.moves);
  if (search_.within || search_.accept) {
    throw InputError("first moves need proofs, which `within` and `accept` do not promise");
  }
  if (!search_.before.empty()) {
    throw InputError("with free moves before a solution, no move is plainly its first");
  }
  if (table.gripCount() > 1) {
    throw InputError(
        "first moves are not found for moves that tilt the cube to bring other layers in reach");
  }
  if (actions_.empty()) actions_ = actionsOf(table.moves(), metric);
  const auto isAllowed = [&](Move move) { return table.moves().contains(move); };
  for (const Moves& action : actions_) {
    if (action.empty() || !std::ranges::all_of(action, isAllowed)) {
      throw InputError(fmt::format("the action \"{}\" is not made of the moves allowed, {}",
                                   toString(action), toString(table.moves())));
    }
  }
}

std::optional<FirstMoveFinder::Label> FirstMoveFinder::label(const Solver& solver,
                                                             const Position& cube,
                                                             const std::stop_token& stop) const {
  if (cube.blanks.any()) {
    throw InputError("first moves are found for whole cubes; put the blanks in the goal");
  }
  const Stopwatch stopwatch;
  SearchOptions search = search_;
  search.stop = stop;
  const Result shortest = solver.solve(cube, search);
  if (shortest.status != Status::Optimal) return std::nullopt;

  Label label = {shortest.length, std::vector<bool>(actions_.size())};
  for (std::size_t i = 0; i < actions_.size(); ++i) {
    search.maxLength = shortest.length - lengthOf(actions_[i], metric_);
    if (search.maxLength < 0) continue;
    if (search_.timeout) {
      search.timeout = *search_.timeout - std::chrono::duration<double>(stopwatch.seconds());
    }
    const Status status = solver.solve(cube.cube * Cube(actions_[i]), search).status;
    if (status != Status::Optimal && status != Status::NoSolution) return std::nullopt;
    label.isOptimal[i] = status == Status::Optimal;
  }
  return label;
}

}  // namespace cubestar

#include "solver/search/reference/reference_engine.hpp"

#include <algorithm>

#include "solver/search/reference/piece_table.hpp"
#include "solver/search/whole_cube/whole_cube_engine.hpp"

namespace cubestar {
namespace {

/// A whole cube as coordinates, bounded by the corner and edge databases.
class WholeCubeSpace {
 public:
  using State = Coordinates;

  WholeCubeSpace(const Rules& rules, std::shared_ptr<const Heuristics> heuristics)
      : goals_(rules.target.positions()), heuristics_(std::move(heuristics)) {}

  [[nodiscard]] std::vector<Start> startsOf(const Problem& problem) const {
    return wholeCubesOf(problem, goals_);
  }

  static State stateOf(const Cube& cube) { return coordinatesOf(cube); }

  [[nodiscard]] State after(State state, AxialMove move) const {
    const Face face = kFaces[indexOf(move.axis)];
    if (const std::uint8_t quarters = firstQuarters(move.turn); quarters != 0) {
      state = tables_.after(state, {face, quarters});
    }
    const std::uint8_t quarters = secondQuarters(move.turn);
    return quarters != 0 ? tables_.after(state, {opposite(face), quarters}) : state;
  }

  [[nodiscard]] int bound(const State& state) const {
    const auto& [tables, metric, corners, edges, joint] = *heuristics_;
    return std::max(corners.bound(corners.index(state.corners)),
                    edges.bound(edges.index(tables_.placesOf(state.slices))));
  }

  [[nodiscard]] bool isGoal(const State& state) const { return state == solved_; }
  void requireSound() const { heuristics_->requireSound(0); }
  [[nodiscard]] std::uint64_t checksum() const { return heuristics_->checksum(); }

 private:
  std::vector<Cube> goals_;
  std::shared_ptr<const Heuristics> heuristics_;
  const MoveTables& tables_ = MoveTables::get();
  State solved_ = coordinatesOf(Cube());
};

/// Any goal, as the places of the pieces, bounded by tables of four pieces each.
class PieceSpace {
 public:
  using State = Cube;

  explicit PieceSpace(const Rules& rules) : rules_(rules), tables_(PieceTable::allFor(rules)) {}

  static std::vector<Start> startsOf(const Problem& problem) { return problem.starts(); }
  static State stateOf(const Cube& cube) { return cube.inverse(); }
  static State after(const State& state, AxialMove move) { return cubeOf(inverse(move)) * state; }

  [[nodiscard]] int bound(const State& state) const {
    int greatest = 0;
    for (const PieceTable& table : tables_) greatest = std::max(greatest, table.bound(state));
    return greatest;
  }

  [[nodiscard]] bool isGoal(const State& state) const {
    return rules_.target.holds(state.inverse());
  }
  void requireSound() const {}
  static std::uint64_t checksum() { return 0; }

 private:
  const Rules& rules_;
  std::vector<PieceTable> tables_;
};

template <class Space>
class ReferenceEngine final : public Engine {
 public:
  template <class... Arguments>
  explicit ReferenceEngine(std::shared_ptr<const Rules> rules, Arguments... arguments)
      : rules_(std::move(rules)), space_(*rules_, std::move(arguments)...) {}

  [[nodiscard]] Method method() const override { return Method::Reference; }
  [[nodiscard]] std::vector<Start> startsOf(const Problem& problem) const override {
    return space_.startsOf(problem);
  }
  void requireSound(int /*length*/) const override { space_.requireSound(); }
  [[nodiscard]] std::uint64_t checksum() const override { return space_.checksum(); }

  Effort search(const TaskSearch& search) override {
    Walk walk = {search};
    for (const std::uint32_t number : search.tasks) {
      const Task& task = search.plan.tasks()[number];
      walk.task = number;
      walk.path = {task.start->before, task.front->steps};
      Cube cube = task.start->position;
      for (const Step& step : walk.path.steps) cube = cube * cubeOf(step.move);
      if (!visit(Space::stateOf(cube), search.length - task.cost(), task.front->leastNextCost,
                 walk)) {
        return {walk.nodes, false};
      }
    }
    return {walk.nodes, true};
  }

 private:
  struct Walk {
    const TaskSearch& search;
    std::uint32_t task = 0;
    Path path = {};
    std::uint64_t nodes = 0;
  };

  /// Searches on from the end of the walk's path. False if the search is to stop.
  bool visit(const typename Space::State& state, int left, int leastCost, Walk& walk) const {
    constexpr std::uint64_t kNodesBetweenPolls = 1024;
    if (++walk.nodes % kNodesBetweenPolls == 0 && !walk.search.keepGoing()) return false;
    if (space_.bound(state) > left) return true;
    if (left == 0) {
      if (!space_.isGoal(state)) return true;
      walk.search.onSolution(walk.path, walk.task);
      return walk.search.keepGoing();
    }

    Steps& steps = walk.path.steps;
    for (const Axis axis : kAxes) {
      if (!steps.empty() && steps.back().move.axis == axis) continue;
      for (const Step& step : rules_->steps.steps(steps.empty() ? 0 : steps.back().grip, axis)) {
        if (step.cost < leastCost || step.cost > left) continue;
        steps.push_back(step);
        if (!visit(space_.after(state, step.move), left - step.cost, 0, walk)) return false;
        steps.pop_back();
      }
    }
    return true;
  }

  std::shared_ptr<const Rules> rules_;
  Space space_;
};

}  // namespace

std::shared_ptr<Engine> makeReferenceEngine(std::shared_ptr<const Rules> rules,
                                            std::shared_ptr<const Heuristics> heuristics) {
  if (!heuristics) return std::make_shared<ReferenceEngine<PieceSpace>>(std::move(rules));
  return std::make_shared<ReferenceEngine<WholeCubeSpace>>(std::move(rules), std::move(heuristics));
}

}  // namespace cubestar

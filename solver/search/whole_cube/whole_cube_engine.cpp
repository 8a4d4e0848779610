#include "solver/search/whole_cube/whole_cube_engine.hpp"

#include "solver/search/pool.hpp"
#include "solver/search/whole_cube/kernel.hpp"

namespace cubestar {
namespace {

class WholeCubeEngine final : public Engine {
 public:
  WholeCubeEngine(std::shared_ptr<const Rules> rules, std::shared_ptr<const Heuristics> heuristics)
      : rules_(std::move(rules)),
        heuristics_(std::move(heuristics)),
        goals_(rules_->target.positions()) {}

  [[nodiscard]] Method method() const override { return Method::WholeCube; }
  [[nodiscard]] bool searchesBothEnds() const override { return true; }

  [[nodiscard]] std::vector<Start> startsOf(const Problem& problem) const override {
    return wholeCubesOf(problem, goals_);
  }

  [[nodiscard]] int lowerBound(const Problem& problem) const override {
    const std::optional<Cube> position = problem.plainPosition();
    return position ? heuristics_->lowerBound(*position) : 0;
  }

  Effort search(const TaskSearch& search) override {
    if (search.plan.cut() != Cut()) heuristics_->willSearch(search.length);
    if (search.length <= rules_->steps.greatestCost()) reportSingleSteps(search);
    return kernels_.lend([&] { return Kernel::create(*heuristics_, *rules_); },
                         [&](Kernel& kernel) { return kernel.search(search); });
  }

  void requireSound(int length) const override { heuristics_->requireSound(length); }
  [[nodiscard]] std::uint64_t checksum() const override { return heuristics_->checksum(); }

 private:
  /// The solutions of one step, which the kernel leaves out. A round so short is not cut.
  void reportSingleSteps(const TaskSearch& search) const {
    for (const std::uint32_t task : search.tasks) {
      const Start& start = *search.plan.tasks()[task].start;
      for (const Axis axis : kAxes) {
        for (const Step& step : rules_->steps.steps(0, axis)) {
          if (step.cost == search.length && start.position == cubeOf(inverse(step.move))) {
            search.onSolution({start.before, {step}}, task);
          }
        }
      }
    }
  }

  std::shared_ptr<const Rules> rules_;
  std::shared_ptr<const Heuristics> heuristics_;
  std::vector<Cube> goals_;
  Pool<Kernel> kernels_;
};

}  // namespace

std::vector<Start> wholeCubesOf(const Problem& problem, std::span<const Cube> goals) {
  std::vector<Start> cubes;
  cubes.reserve(goals.size() * problem.starts().size());
  for (const Cube& goal : goals) {
    const Cube undo = goal.inverse();
    for (const Start& start : problem.starts()) {
      cubes.push_back({undo * start.position, start.before});
    }
  }
  return cubes;
}

std::shared_ptr<Engine> makeWholeCubeEngine(std::shared_ptr<const Rules> rules,
                                            std::shared_ptr<const Heuristics> heuristics) {
  return std::make_shared<WholeCubeEngine>(std::move(rules), std::move(heuristics));
}

}  // namespace cubestar

#include "solver/search/on_demand/on_demand_engine.hpp"

#include "solver/search/on_demand/goal_table.hpp"
#include "solver/search/pool.hpp"

namespace cubestar {
namespace {

class OnDemandEngine final : public Engine {
 public:
  OnDemandEngine(std::shared_ptr<const Rules> rules, TableBudget& budget, unsigned threads,
                 InstructionSet set)
      : rules_(std::move(rules)), table_(*rules_, budget, threads, set) {}

  [[nodiscard]] Method method() const override { return Method::OnDemand; }

  bool prepare(const Plan& plan, int length, const BuildPoll& poll) override {
    return table_.growFor(length, plan.starts().size(), poll);
  }

  Effort search(const TaskSearch& search) override {
    const std::shared_ptr<const GoalLevels> levels = table_.levels();
    const Effort effort =
        kernels_.lend([&] { return table_.makeKernel(); },
                      [&](GoalKernel& kernel) { return kernel.search(search, *levels); });
    table_.addWork(effort.probes);
    return effort;
  }

  void requireSound(int /*length*/) const override {
    const std::shared_ptr<const GoalLevels> levels = table_.levels();
    for (const GoalLevel& level : *levels) level.table->requireSound(level.table->bytes().size());
  }

 private:
  std::shared_ptr<const Rules> rules_;
  GoalTable table_;
  Pool<GoalKernel> kernels_;
};

}  // namespace

std::shared_ptr<Engine> makeOnDemandEngine(std::shared_ptr<const Rules> rules, TableBudget& budget,
                                           unsigned threads, InstructionSet set) {
  return std::make_shared<OnDemandEngine>(std::move(rules), budget, threads, set);
}

}  // namespace cubestar

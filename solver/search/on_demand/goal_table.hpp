// A pattern database for one goal and one set of moves. It gains a level whenever the searches have
// cost as much as that level would, so building and searching take about equal time whether there
// is one cube or a million.
#pragma once

#include <mutex>
#include <string>

#include "solver/search/on_demand/goal_kernel.hpp"
#include "solver/search/on_demand/table_budget.hpp"

namespace cubestar {

/// Any number of threads may use it at once.
class GoalTable {
 public:
  /// The rules and the budget must outlive it.
  GoalTable(const Rules& rules, TableBudget& budget, unsigned threads, InstructionSet set);

  [[nodiscard]] std::unique_ptr<GoalKernel> makeKernel() const {
    return GoalKernel::create(rules_, branches_, instructionSet_);
  }

  [[nodiscard]] std::shared_ptr<const GoalLevels> levels() const;
  void addWork(std::uint64_t probes) { work_ += probes; }

  /// Adds the levels that a round from so many starts is worth. False if `poll` ended that; the
  /// next call then carries on from there.
  bool growFor(int length, std::size_t starts, const BuildPoll& poll);

 private:
  /// A level under construction.
  struct Draft {
    int distance;
    std::shared_ptr<NewTable> table;
    std::atomic<std::size_t> nextCube = 0;
    double seconds = 0;
  };

  [[nodiscard]] double probesOfRound(int length, int depth) const;
  [[nodiscard]] std::optional<int> nextDistance(int depth, int length) const;
  [[nodiscard]] std::string nameOfLevel(int distance) const;
  bool beginNextLevel(int depth, int length, double work);
  bool load(int distance);
  bool beginDraft(int distance);
  bool finishDraft(const BuildPoll& poll);
  void publish(int distance, std::shared_ptr<const Table> table);

  const Rules& rules_;
  TableBudget& budget_;
  const unsigned threads_;
  const InstructionSet instructionSet_;
  const BranchTable branches_;
  std::vector<double> sequencesWithin_;       // By length.
  std::atomic<std::uint64_t> work_ = 0;       // The probes since the last level was added.
  std::atomic<double> workForNextLevel_ = 0;  // Below this there is nothing to decide.

  std::mutex growing_;  // Guards the next six.
  GoalNeighbourhood nearCubes_;
  std::vector<double> keysWithin_;
  std::unique_ptr<GoalKernel> kernel_;
  std::unique_ptr<Draft> draft_;
  int lookedOnDiskFor_ = -1;
  int loadedUpTo_ = -1;

  mutable std::mutex levelsMutex_;
  std::shared_ptr<const GoalLevels> levels_ = std::make_shared<const GoalLevels>();
};

}  // namespace cubestar

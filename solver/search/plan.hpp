// Cuts a search into tasks: the units of threads, of ordering, of progress and of checkpoints.
#pragma once

#include <cstdint>
#include <vector>

#include "solver/search/position_symmetry.hpp"
#include "solver/search/task.hpp"

namespace cubestar {

/// How many moves a task fixes at the front and at the back.
enum class Cut : std::uint8_t { None, OneAndOne, TwoAndOne, TwoAndTwo };

/// The tasks are a function of the constructor's arguments alone, so that their numbers mean the
/// same on another machine and after a restart.
class Plan {
 public:
  Plan(const Problem& problem, Metric metric, Cut cut);
  Plan(const Plan&) = delete;  // Tasks point to the openings.
  Plan& operator=(const Plan&) = delete;
  ~Plan() = default;

  /// The cut for a round that is expected to take so many probes.
  static Cut cutFor(const Problem& problem, Metric metric, int length, double probes);
  /// Whether a solution of this length has two axial moves between any task's openings.
  static bool fits(Cut cut, Metric metric, int length);

  [[nodiscard]] const Problem& problem() const { return problem_; }
  [[nodiscard]] Cut cut() const { return cut_; }
  /// One of each class under `symmetries()`, the largest first.
  [[nodiscard]] const std::vector<Task>& tasks() const { return tasks_; }
  /// The images of the tasks' solutions under these are all the solutions.
  [[nodiscard]] const std::vector<SelfSymmetry>& symmetries() const { return symmetries_; }

  /// About how much of a round's work is in a task. The shares add up to 1.
  [[nodiscard]] double shareOf(std::uint32_t task) const {
    return shareByCost_[tasks_[task].cost()];
  }

 private:
  void listTasks();

  Problem problem_;
  Cut cut_;
  std::vector<Opening> fronts_;
  std::vector<Opening> backs_;
  std::vector<SelfSymmetry> symmetries_;
  std::vector<Task> tasks_;
  std::vector<double> shareByCost_;
};

/// By how much the number of canonical sequences grows with each move.
constexpr double branchingOf(Metric metric) { return metric == Metric::Htm ? 13.35 : 9.37; }

}  // namespace cubestar

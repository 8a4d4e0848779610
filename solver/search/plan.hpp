// Cuts a search into tasks: the units of threads, of ordering, of progress and of checkpoints.
#pragma once

#include <cstdint>
#include <vector>

#include "solver/search/position_symmetry.hpp"
#include "solver/search/task.hpp"

namespace cubestar {

/// How many moves a task fixes at the front and at the back. Its tasks are of about one size.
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
  [[nodiscard]] const std::vector<Opening>& fronts() const { return fronts_; }
  [[nodiscard]] const std::vector<Opening>& backs() const { return backs_; }
  /// One of each class under `symmetries()`, in order of cost.
  [[nodiscard]] const std::vector<Task>& tasks() const { return tasks_; }
  /// The images of the tasks' solutions under these are all the solutions.
  [[nodiscard]] const std::vector<SelfSymmetry>& symmetries() const { return symmetries_; }

 private:
  void listTasks();

  Problem problem_;
  Cut cut_;
  std::vector<Opening> fronts_;
  std::vector<Opening> backs_;
  std::vector<SelfSymmetry> symmetries_;
  std::vector<Task> tasks_;
};

/// By how much the number of canonical sequences grows with each move.
constexpr double branchingOf(Metric metric) { return metric == Metric::Htm ? 13.35 : 9.37; }

}  // namespace cubestar

// Cuts a search into tasks: the units of threads, of ordering, of progress and of checkpoints.
#pragma once

#include <cstdint>
#include <mutex>
#include <vector>

#include "solver/search/question/position_symmetry.hpp"

namespace cubestar {

/// The first few steps of a solution or, for its other end, of the solution's inverse.
struct Opening {
  Steps steps;
  int cost = 0;
  int leastNextCost = 0;  ///< A cheaper step after these belongs to another opening.
  Cube cube;              ///< With its parity noted, as for painting.
  Cube inverse;

  [[nodiscard]] int grip() const { return steps.empty() ? 0 : steps.back().grip; }
  [[nodiscard]] bool mayGoOnWith(Axis axis) const {
    return steps.empty() || steps.back().move.axis != axis;
  }
};

/// The part of a search whose solutions have one start, and begin and end in a given way.
struct Task {
  const Start* start;
  const Opening* front;
  const Opening* back;

  [[nodiscard]] int cost() const { return front->cost + back->cost; }
};

/// How many of the cheapest moves a task fixes at the front and at the back.
struct Cut {
  int front = 0;
  int back = 0;

  friend bool operator==(const Cut&, const Cut&) = default;
};

/// The tasks are a function of the constructor's arguments alone, so that their numbers mean the
/// same on another machine and after a restart.
class Plan {
 public:
  /// The problem must outlive the plan. With `bothEnds`, each start is a position to be solved.
  Plan(const Problem& problem, std::vector<Start> starts, Cut cut, bool bothEnds);
  Plan(const Plan&) = delete;  // Tasks point to the openings.
  Plan& operator=(const Plan&) = delete;
  ~Plan() = default;

  /// The cut for a round that is expected to take so many probes. It is no coarser than this one.
  [[nodiscard]] Cut cutFor(int length, double probes) const;
  /// Whether a solution of this length has two steps between any task's openings.
  static bool fits(Cut cut, const StepTable& steps, int length);

  [[nodiscard]] const Problem& problem() const { return problem_; }
  [[nodiscard]] Cut cut() const { return cut_; }
  [[nodiscard]] bool hasBothEnds() const { return bothEnds_; }
  [[nodiscard]] const std::vector<Start>& starts() const { return starts_; }
  [[nodiscard]] const std::vector<Opening>& fronts() const { return fronts_; }
  [[nodiscard]] const std::vector<Opening>& backs() const { return backs_; }
  /// One of each class under `symmetries()`, in order of cost.
  [[nodiscard]] const std::vector<Task>& tasks() const { return tasks_; }
  /// The images of the tasks' solutions under these are all the solutions.
  [[nodiscard]] const std::vector<SelfSymmetry>& symmetries() const { return symmetries_; }
  /// A hash of what each task holds. Plans that differ in it cannot share their tasks' numbers.
  [[nodiscard]] std::uint64_t fingerprint() const;

 private:
  [[nodiscard]] std::vector<SelfSymmetry> usableSymmetries() const;
  void listTasks();

  const Problem& problem_;
  std::vector<Start> starts_;
  Cut cut_;
  bool bothEnds_;
  std::vector<Opening> fronts_;
  std::vector<Opening> backs_;
  std::vector<SelfSymmetry> symmetries_;
  std::vector<Task> tasks_;
  mutable std::once_flag hashed_;
  mutable std::uint64_t fingerprint_ = 0;
};

}  // namespace cubestar

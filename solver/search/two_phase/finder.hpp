// Finds good solutions quickly, and better ones as it goes on, by Kociemba's two phases: into
// H = <U, D, R2, L2, F2, B2>, and then within it. It proves nothing, and may miss the shortest.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "solver/search/two_phase/best_solutions.hpp"
#include "solver/search/two_phase/head.hpp"

namespace cubestar::two_phase {

/// Deals out the search of one cube in short subtrees: on each axis, for the cube and its inverse,
/// with ever longer heads. Any number of threads may work on it at once.
class Finder {
 public:
  /// The frames must be for the costs that `best` has, and `best` must outlive the finder.
  /// `before` is passed on to each solution.
  Finder(const Cube& cube, std::uint32_t before, std::shared_ptr<const Frames> frames,
         BestSolutions& best);

  /// Searches for as long as `goesOn` says, which is asked before each subtree, so every few dozen
  /// microseconds. It also ends if no head is left that could lead to a solution. A later call
  /// carries on. Returns the number of probes.
  std::uint64_t work(const std::function<bool()>& goesOn);
  /// Whether it is past the heads of up to two moves, by which a short scramble is solved at once.
  [[nodiscard]] bool isPastShortHeads() const { return isPastShortHeads_; }
  /// How many canonical sequences of its moves cost this much or less.
  [[nodiscard]] double sequencesWithin(int cost) const {
    return frames_->front().tables->phases->phaseOne.sequencesWithin(cost);
  }

 private:
  std::optional<Subtree> nextSubtree();
  void startRound();
  /// Replaces a subtree that is too large by smaller ones, or returns false.
  bool split(const Subtree& subtree);

  std::shared_ptr<const Frames> frames_;
  BestSolutions& best_;
  std::vector<View> views_;
  int budgetIncrement_;

  std::atomic<bool> isPastShortHeads_ = false;
  std::mutex mutex_;
  int nextBudget_ = 0;
  std::vector<Subtree> subtrees_;  // A stack.
};

}  // namespace cubestar::two_phase

#include "solver/search/two_phase/best_solutions.hpp"

#include <iterator>
#include <utility>

namespace cubestar::two_phase {

void BestSolutions::offer(const std::vector<AxialMove>& moves, std::uint32_t before) {
  Solution solution = {.before = before};
  for (AxialMove move : moves) {
    if (!solution.moves.empty() && solution.moves.back().axis == move.axis) {
      move.turn = sumOf(solution.moves.back().turn, move.turn);
      solution.moves.pop_back();
    }
    if (move.turn != 0) solution.moves.push_back(move);
  }
  for (const AxialMove move : solution.moves) {
    solution.cost += costs_[indexOf(move.axis)][move.turn];
  }
  if (canonical_) canonical_(solution.moves);

  const std::scoped_lock lock(mutex_);
  if (solution.cost > limit()) return;
  solutions_.insert(std::move(solution));
  if (solutions_.size() > count_) solutions_.erase(std::prev(solutions_.end()));
  leastCost_ = solutions_.begin()->cost;
  if (solutions_.size() < count_) return;
  limit_ = solutions_.rbegin()->cost - 1;
  isFull_ = true;
}

Solution BestSolutions::best() const {
  const std::scoped_lock lock(mutex_);
  return *solutions_.begin();
}

std::vector<Solution> BestSolutions::all() const {
  const std::scoped_lock lock(mutex_);
  return {solutions_.begin(), solutions_.end()};
}

}  // namespace cubestar::two_phase

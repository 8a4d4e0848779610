#include "tests/support/meet_in_the_middle.hpp"

#include <algorithm>

#include "common/cube/move.hpp"

namespace cubestar {
namespace {

/// Each thing that is one move, and its cost.
std::vector<std::pair<Cube, int>> singleMovesOf(Metric metric) {
  const auto cost = [&](Move move) {
    return move.quarters == 2 ? metric.halfCost() : metric.quarterCost();
  };
  std::vector<std::pair<Cube, int>> moves;
  for (const Move move : kMoves) {
    moves.emplace_back(Cube(move), cost(move));
    for (const Move other : kMoves) {
      if (indexOf(other.face) != indexOf(move.face) + kAxisCount) continue;
      const bool isSlice = move.quarters + other.quarters == 4;
      if (metric.kind() == Metric::Kind::Axial ||
          (metric.kind() == Metric::Kind::Slice && isSlice)) {
        moves.emplace_back(Cube(move) * Cube(other), std::max(cost(move), cost(other)));
      }
    }
  }
  return moves;
}

}  // namespace

MeetInTheMiddle::MeetInTheMiddle(Metric metric, std::size_t enough)
    : levels_{{Cube()}}, distances_{{Cube(), 0}} {
  const auto moves = singleMovesOf(metric);
  for (int depth = 1; distances_.size() < enough; ++depth) {
    std::vector<Cube> level;
    for (const auto& [move, cost] : moves) {
      if (cost > depth) continue;
      for (const Cube& parent : levels_[depth - cost]) {
        if (distances_.try_emplace(parent * move, depth).second) level.push_back(parent * move);
      }
    }
    levels_.push_back(std::move(level));
    // A half turn may lie across the middle.
    reach_ = 2 * depth - metric.halfCost() + 1;
  }
}

std::optional<int> MeetInTheMiddle::distance(const Cube& cube) const {
  // The first meeting may not be the best: the side that is tried first may be the longer.
  int best = reach_ + 1;
  for (int depth = 0; depth < std::ssize(levels_) && depth < best; ++depth) {
    for (const Cube& start : levels_[depth]) {
      const auto rest = distances_.find(cube * start);
      if (rest != distances_.end()) best = std::min(best, depth + rest->second);
    }
  }
  return best <= reach_ ? std::optional(best) : std::nullopt;
}

}  // namespace cubestar

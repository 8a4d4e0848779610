#include "tests/support/meet_in_the_middle.hpp"

#include <algorithm>
#include <string_view>

namespace cubestar {

std::size_t MeetInTheMiddle::Hash::operator()(const Cube& cube) const {
  return std::hash<std::string_view>()(
      {reinterpret_cast<const char*>(cube.cubies.data()), cube.cubies.size()});
}

MeetInTheMiddle::MeetInTheMiddle(Metric metric, FaceTurnSet moves, int halfDepth)
    : halfDepth_(halfDepth), levels_{{Cube()}}, distances_{{Cube(), 0}} {
  // A move of cost two that cannot be split may lie across the middle, which takes one more level.
  const Moves allowed = movesIn(moves);
  const bool straddles = std::ranges::any_of(allowed, [&](Move move) {
    return costOf(move, metric) == 2 && !moves[indexOf(Move{move.face, 1})];
  });
  for (int depth = 1; depth <= halfDepth + (straddles ? 1 : 0); ++depth) {
    std::vector<Cube> level;
    for (const Move move : allowed) {
      if (costOf(move, metric) > depth) continue;
      for (const Cube& parent : levels_[depth - costOf(move, metric)]) {
        const Cube child = parent * Cube(move);
        if (distances_.try_emplace(child, depth).second) level.push_back(child);
      }
    }
    levels_.push_back(std::move(level));
  }
}

std::optional<int> MeetInTheMiddle::distance(const Cube& cube) const {
  // The first meeting is a shortest way. After a move of cost two it could be one longer, but in
  // quarter turns all solutions have the same parity.
  for (int depth = 0; depth <= halfDepth_; ++depth) {
    for (const Cube& start : levels_[depth]) {
      const auto rest = distances_.find(cube * start);
      if (rest == distances_.end()) continue;
      const int total = depth + rest->second;
      return total <= 2 * halfDepth_ ? std::optional(total) : std::nullopt;
    }
  }
  return std::nullopt;
}

}  // namespace cubestar

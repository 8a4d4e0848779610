// All that a search is asked, as one plain value. Its rules, its engine, the seal of its
// checkpoints and its messages between machines all derive from this.
#pragma once

#include "cubestar/cubestar.hpp"

namespace cubestar {

struct Question {
  Position position;
  Goal goal;
  MoveSet moves;
  MoveSet before;
  MoveSet after;
  Metric metric;

  friend bool operator==(const Question&, const Question&) = default;
};

inline Question questionOf(const Position& position, const SearchOptions& options, Metric metric) {
  return {position, options.goal, options.moves, options.before, options.after, metric};
}

}  // namespace cubestar

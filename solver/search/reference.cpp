#include "solver/search/reference.hpp"

#include <algorithm>
#include <limits>

namespace cubestar {
namespace {

constexpr std::uint64_t kNodesBetweenPolls = 4096;
constexpr std::uint64_t kProbesPerNode = 2;

}  // namespace

struct ReferenceSearch::Round {
  int length;
  const std::function<bool(const Moves&)>& onSolution;
  const std::function<bool()>& keepGoing;
  Coordinates solved = coordinatesOf(Cube());
  Moves path = {};
  int nextLength = std::numeric_limits<int>::max();
  std::uint64_t nodes = 0;
};

ReferenceSearch::ReferenceSearch(const CornerDatabase& corners, const EdgeDatabase& edges,
                                 Metric metric, FaceTurnSet moves)
    : corners_(corners),
      edges_(edges),
      metric_(metric),
      moves_(movesIn(moves)),
      tables_(&MoveTables::get()) {}

ReferenceSearch::Outcome ReferenceSearch::searchRound(
    const Cube& cube, int length, const std::function<bool(const Moves&)>& onSolution,
    const std::function<bool()>& keepGoing) const {
  Round round = {length, onSolution, keepGoing};
  const bool finished = visit(coordinatesOf(cube), 0, round);
  return {round.nextLength, kProbesPerNode * round.nodes, finished};
}

bool ReferenceSearch::visit(const Coordinates& position, int cost, Round& round) const {
  if (++round.nodes % kNodesBetweenPolls == 0 && !round.keepGoing()) return false;

  const int cornerBound = corners_.bound(corners_.index(position.corners));
  const int edgeBound = edges_.bound(edges_.index(tables_->placesOf(position.slices)));
  const int estimate = cost + std::max(cornerBound, edgeBound);
  if (estimate > round.length) {
    round.nextLength = std::min(round.nextLength, estimate);
    return true;
  }

  if (cost == round.length && position == round.solved && !round.onSolution(round.path)) {
    return false;
  }

  for (const Move move : moves_) {
    if (!round.path.empty() && !mayFollow(round.path.back().face, move.face)) continue;
    round.path.push_back(move);
    if (!visit(tables_->after(position, move), cost + costOf(move, metric_), round)) return false;
    round.path.pop_back();
  }
  return true;
}

}  // namespace cubestar

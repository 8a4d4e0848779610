// The textbook search: Korf's IDA* with the corner and edge databases. It shares no code with the
// fast search but those two, and so can check it. It is practical to about 13 moves.
#pragma once

#include <cstdint>
#include <functional>

#include "common/cube/face_turn_set.hpp"
#include "common/pdb/corner_database.hpp"
#include "common/pdb/edge_database.hpp"

namespace cubestar {

class ReferenceSearch {
 public:
  /// The databases are those of `metric`. Their data must outlive the search.
  ReferenceSearch(const CornerDatabase& corners, const EdgeDatabase& edges, Metric metric,
                  FaceTurnSet moves);

  struct Outcome {
    /// The least estimate that exceeded `length`: no solution lies between the two. INT_MAX if
    /// there is no longer sequence at all. It means nothing unless the round is `finished`.
    int nextLength;
    std::uint64_t probes;
    bool finished;  ///< False if a callback ended the round.
  };

  /// Reports, sorted, each sequence that obeys `mayFollow`, costs exactly `length` and solves the
  /// cube. `keepGoing` is asked every few thousand nodes. A callback ends the round by saying
  /// false.
  [[nodiscard]] Outcome searchRound(const Cube& cube, int length,
                                    const std::function<bool(const Moves&)>& onSolution,
                                    const std::function<bool()>& keepGoing) const;

 private:
  struct Round;

  /// Searches on from the end of the round's path. False if a callback ended the round.
  bool visit(const Coordinates& position, int cost, Round& round) const;

  CornerDatabase corners_;
  EdgeDatabase edges_;
  Metric metric_;
  Moves moves_;
  const MoveTables* tables_;
};

}  // namespace cubestar

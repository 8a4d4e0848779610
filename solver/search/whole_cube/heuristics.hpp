// The three generated databases of one metric, as the searches read them.
#pragma once

#include <cstdint>

#include "common/pdb/corner_database.hpp"
#include "common/pdb/edge_database.hpp"
#include "common/pdb/joint_database.hpp"
#include "common/pdb/table.hpp"

namespace cubestar {

struct Heuristics {
  /// Throws DatabaseError if the tables are not what this release would have generated.
  Heuristics(SetTables set, Metric itsMetric, InstructionSet instructionSet);

  /// The greatest of the three bounds. A position and its inverse need as many moves.
  [[nodiscard]] int lowerBound(const Cube& cube) const;

  /// A search for solutions of this length is about to read all over the tables.
  void willSearch(int length) const;
  /// Throws unless all that such a search, or a bound of that length, may read is sound.
  void requireSound(int length) const;
  [[nodiscard]] std::uint64_t checksum() const;

  SetTables tables;
  Metric metric;
  CornerDatabase corners;
  EdgeDatabase edges;
  JointDatabase joint;
};

}  // namespace cubestar

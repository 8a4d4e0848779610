// The corner and edge databases for tests, generated in memory on first use.
#pragma once

#include <cstddef>
#include <span>

#include "common/pdb/corner_database.hpp"
#include "common/pdb/edge_database.hpp"
#include "common/pdb/layout.hpp"

namespace cubestar {

/// `kind` is Corners or Edges. The data last as long as the process.
std::span<const std::byte> distanceTable(Kind kind, Metric metric);

inline CornerDatabase testCorners(Metric metric) {
  return CornerDatabase(distanceTable(Kind::Corners, metric), metric);
}

inline EdgeDatabase testEdges(Metric metric) {
  return EdgeDatabase(distanceTable(Kind::Edges, metric), metric);
}

}  // namespace cubestar

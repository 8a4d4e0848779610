// Breadth-first search for the corner and edge databases.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "pdb_gen/generate.hpp"

namespace cubestar {

/// `kind` is Corners or Edges, and `data` its database's `kBytes`. The bytes
/// do not depend on the number of threads. `progress` is called on the caller's thread.
void generateDistances(Kind kind, Metric metric, std::span<std::byte> data, unsigned threads,
                       const GeneratorProgress& progress = {});

/// How many of the 88,179,840 corner states, or of the 12! edge states, have each entry.
std::vector<std::uint64_t> countByDistance(Kind kind, std::span<const std::byte> data);

}  // namespace cubestar

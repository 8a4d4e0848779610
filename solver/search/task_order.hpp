// Guesses which tasks hold a solution. The last round ends at the first that does, so a good guess
// saves most of it; a bad one costs only time.
#pragma once

#include <cstdint>
#include <vector>

#include "solver/search/plan.hpp"

namespace cubestar {

/// The numbers of all the plan's tasks, the likeliest first. `scores` are the kernel's from the
/// round before, or empty.
std::vector<std::uint32_t> tasksByPromise(const Plan& plan,
                                          const std::vector<std::uint32_t>& scores);

/// How many of the 24 pairs of a corner and an edge beside it match on both faces.
int joinedPairs(const Cube& cube);

}  // namespace cubestar

// Shares the room of a joint database among its levels.
//
// The result is stored in the database, so these rules may be tuned without a new format.
#pragma once

#include <cstdint>
#include <vector>

#include "common/pdb/joint_database.hpp"

namespace cubestar {

/// The levels that give the fastest search in so many bytes. `keysWithin` holds an estimate for
/// each distance, up to more than could fit.
std::vector<LevelShape> planLevels(const std::vector<std::uint64_t>& keysWithin,
                                   std::uint64_t bytes);

}  // namespace cubestar

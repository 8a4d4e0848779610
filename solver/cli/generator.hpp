// Runs cubestar-pdb, which is a program of its own.
#pragma once

#include "cubestar/cubestar.hpp"

namespace cubestar::cli {

/// Runs `cubestar-pdb build` for the set that these options name. Throws SystemError if it fails.
void runGenerator(const SolverOptions& options);

}  // namespace cubestar::cli

// How every command opens the databases.
#pragma once

#include "cubestar/cubestar.hpp"

namespace cubestar::cli {

/// Prints the solver's notices to standard error. If there are no databases and a person is at the
/// terminal, offers to build them; otherwise throws as Solver does.
Solver openSolver(SolverOptions options);

}  // namespace cubestar::cli

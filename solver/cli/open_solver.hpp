// How every command opens the databases.
#pragma once

#include "cubestar/cubestar.hpp"

namespace cubestar::cli {

/// Prints the solver's notices to standard error, and throws as Solver does. With $CUBESTAR_BUILD
/// set to 1 it first builds the set, unless that is there or the solver is lazy.
Solver openSolverUnasked(const SolverOptions& options);

/// The same, but if there are no databases and a person is at the terminal, offers to build them.
Solver openSolver(const SolverOptions& options);

/// The same, for the commands that measure the searcher or share its work.
std::shared_ptr<LocalSolver> openLocalSolver(const SolverOptions& options);

}  // namespace cubestar::cli

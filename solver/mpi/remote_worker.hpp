// What every rank but the first does: it searches what it is told to, and prints nothing.
#pragma once

#include <functional>

#include "cubestar/cubestar.hpp"
#include "solver/mpi/world.hpp"

namespace cubestar::mpi {

/// Returns when the coordinator says so. `ownOptions` gives this rank's folder and threads, and is
/// called only if there is work. Failures go to the coordinator.
void runRemoteWorker(const World& world, const std::function<SolverOptions()>& ownOptions);

}  // namespace cubestar::mpi

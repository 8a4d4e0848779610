// The backend of `cubestar-mpi solve`: it decides where each cube is searched.
#pragma once

#include "solver/cli/backend.hpp"
#include "solver/mpi/dispatcher.hpp"

namespace cubestar::mpi {

/// Opens the databases on every rank. The backend must not outlive the dispatcher.
cli::Backend openCluster(Dispatcher& dispatcher, const SolverOptions& options);

}  // namespace cubestar::mpi

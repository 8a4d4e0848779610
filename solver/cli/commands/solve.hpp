#pragma once

#include "common/cli/command.hpp"
#include "solver/cli/backend.hpp"
#include "solver/cli/interrupt.hpp"

namespace cubestar::cli {

/// `solve`, with its cubes searched by the backend that `open` gives.
Command solveCommand(Interrupt& interrupt, BackendOpener open);

}  // namespace cubestar::cli

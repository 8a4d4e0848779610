#pragma once

#include "common/cli/command.hpp"
#include "solver/cli/engine.hpp"
#include "solver/cli/interrupt.hpp"

namespace cubestar::cli {

/// `solve`, with its cubes searched by the engine that `open` gives.
Command solveCommand(Interrupt& interrupt, EngineOpener open);

}  // namespace cubestar::cli

// The `cubestar` program, as a table of its commands.
#pragma once

#include "common/cli/command.hpp"
#include "solver/cli/interrupt.hpp"

namespace cubestar::cli {

Program cubestarProgram(Interrupt& interrupt);

}  // namespace cubestar::cli

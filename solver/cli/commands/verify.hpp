#pragma once

#include "common/cli/command.hpp"
#include "solver/cli/interrupt.hpp"

namespace cubestar::cli {

Command verifyCommand(Interrupt& interrupt);

}  // namespace cubestar::cli

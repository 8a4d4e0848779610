#pragma once

#include "common/cli/command.hpp"
#include "solver/cli/interrupt.hpp"

namespace cubestar::cli {

Command scrambleCommand(Interrupt& interrupt);

}  // namespace cubestar::cli

#pragma once

#include "common/cli/command.hpp"

namespace cubestar::cli {

Command benchCommand();

}  // namespace cubestar::cli

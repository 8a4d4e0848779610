// `cubestar show`: a cube's picture, and what is known of it without a search.
#pragma once

#include "common/cli/command.hpp"

namespace cubestar::cli {

Command showCommand();

}  // namespace cubestar::cli

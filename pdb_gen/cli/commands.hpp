// The commands of cubestar-pdb.
#pragma once

#include "common/cli/command.hpp"

namespace cubestar::cli {

inline constexpr const char* kGeneratorName = "cubestar-pdb";

Command buildDatabasesCommand();
Command infoCommand();
Command checkCommand();
Command packCommand();

}  // namespace cubestar::cli

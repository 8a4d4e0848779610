// The commands of cubestar-pdb.
#pragma once

#include "common/cli/command.hpp"

namespace cubestar::cli {

Command buildDatabasesCommand();
Command infoCommand();
Command checkCommand();
Command packCommand();

}  // namespace cubestar::cli

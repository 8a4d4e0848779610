// The options that mean the same in every program: each one's definition, and its reader.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "common/cli/command.hpp"

namespace cubestar::cli {

Option pdbDirOption();
/// `--pdb-dir`, else $CUBESTAR_PDB_DIR, else the user's data folder.
std::filesystem::path readPdbDir(const Arguments& arguments);

/// The default differs between building and solving, so the caller words the help.
Option memoryOption(std::string help);
/// In bytes, above 0; nothing if the option is absent.
std::optional<std::uint64_t> readMemory(const Arguments& arguments);

Option metricOption();
/// `--metric`, else the half-turn metric.
Metric readMetric(const Arguments& arguments);

Option threadsOption();
/// `--threads`, else the cores that the process may use. At least 1.
unsigned readThreads(const Arguments& arguments);

}  // namespace cubestar::cli

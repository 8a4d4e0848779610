// The options that several of cubestar's commands share: their definitions, and their readers.
#pragma once

#include <initializer_list>
#include <string_view>
#include <vector>

#include "common/cli/command.hpp"
#include "cubestar/cubestar.hpp"
#include "solver/cli/formats/field_writer.hpp"

namespace cubestar::cli {

inline constexpr std::string_view kProgramName = "cubestar";

std::vector<Option> joinOptions(std::initializer_list<std::vector<Option>> groups);
/// The same options, for a help that is short of room to name and not explain.
std::vector<Option> secondary(std::vector<Option> options);

/// `--metric`, `--threads`, `--memory` and `--pdb-dir`.
std::vector<Option> solverOptions();
/// `--engine`, for the commands that the textbook search can serve.
Option engineOption();
/// Reads those five. The result always names its folder and its number of threads.
SolverOptions readSolverOptions(const Arguments& arguments);

/// Its help lists the named goals.
Option goalOption();

Option timeoutOption();
std::optional<std::chrono::duration<double>> readDuration(const Arguments& arguments,
                                                          std::string_view name);

Option formatOption();
Format readFormat(const Arguments& arguments);

}  // namespace cubestar::cli

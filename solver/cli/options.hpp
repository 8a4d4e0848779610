// The options that several of cubestar's commands share: their definitions, and their readers.
#pragma once

#include <initializer_list>
#include <string_view>
#include <vector>

#include "common/cli/command.hpp"
#include "cubestar/cubestar.hpp"
#include "cubestar/notation.hpp"
#include "solver/cli/formats/field_writer.hpp"

namespace cubestar::cli {

inline constexpr std::string_view kProgramName = "cubestar";

std::vector<Option> joinOptions(std::initializer_list<std::vector<Option>> groups);

/// `--metric`, `--threads`, `--memory` and `--pdb-dir`.
std::vector<Option> solverOptions();
/// `--engine`, for the commands that the textbook search can serve.
Option engineOption();
/// Reads those five. The result always names its folder and its number of threads.
SolverOptions readSolverOptions(const Arguments& arguments);

/// `--moves`, `--goal` and `--timeout`.
std::vector<Option> searchOptions();
SearchOptions readSearchOptions(const Arguments& arguments);

Option formatOption();
Format readFormat(const Arguments& arguments);

Option inputFormatOption();
InputFormat readInputFormat(const Arguments& arguments);

}  // namespace cubestar::cli

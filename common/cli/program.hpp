// All of a program's `main`, given its definition.
#pragma once

#include <string_view>

#include "common/cli/command.hpp"

namespace cubestar::cli {

/// Answers `--help`, `help COMMAND` and `--version`, or runs the command; returns the exit code.
/// An exception becomes "NAME: message" on standard error. Standard output is flushed at the end,
/// and a failed write to it gives ExitCode::Failure. SIGXFSZ is ignored, so that a write past the
/// file-size limit fails like any other.
int runProgram(const Program& program, int argc, const char* const* argv);

/// Writes to standard output and flushes it. Throws SystemError if that fails.
void printOutput(std::string_view text);

/// Writes "PROGRAM: message" and a newline to standard error.
void printMessage(std::string_view program, std::string_view message);

}  // namespace cubestar::cli

// How the programs end.
#pragma once

#include <cstdint>
#include <exception>
#include <string>

namespace cubestar::cli {

enum class ExitCode : std::uint8_t {
  Success = 0,
  Negative = 1,  ///< No solution, not optimal, or not a solution.
  BadInput = 2,  ///< A bad cube, or a wrong call.
  Failure = 3,   ///< No result: databases, memory, disk or output failed.
  Timeout = 4,
  Interrupted = 130,
};

/// The code of a batch with both outcomes: the first that applies of 130, 3, 2, 4, 1 and 0.
ExitCode worse(ExitCode a, ExitCode b);

/// BadInput for an InputError, and Failure for all else.
ExitCode exitCodeOf(const std::exception& error);

/// The cause, in words for users.
std::string messageOf(const std::exception& error);

}  // namespace cubestar::cli

// From the words of a command line to a command and its arguments.
#pragma once

#include <string>
#include <vector>

#include "common/cli/command.hpp"

namespace cubestar::cli {

struct Call {
  const Command* named = nullptr;    ///< The command that was named, also after `help`.
  const Command* command = nullptr;  ///< That, or else the default one, if there is one.
  Arguments arguments;               ///< `help COMMAND` is given as the option `help`.
  std::vector<std::string> unknown;  ///< Options that no command has, as they were typed.
};

/// Splits the words after the program's name. Options may come before the command.
/// Throws UsageError if they are malformed.
Call readCall(const Program& program, const std::vector<std::string>& words);

/// Throws UsageError unless the call has a command, and that command takes its arguments.
void checkCall(const Program& program, const Call& call);

}  // namespace cubestar::cli

// The texts that are made from a program's definition.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "common/cli/command.hpp"

namespace cubestar::cli {

/// For `PROGRAM --help`. No line of help is wider than 79 columns, but for a long example.
std::string programHelp(const Program& program);

enum class HelpLength : std::uint8_t {
  OneScreen,  ///< For `PROGRAM COMMAND --help`, which leaves out what would not fit.
  Full,       ///< For `PROGRAM help COMMAND`.
};

std::string commandHelp(const Program& program, const Command& command,
                        HelpLength length = HelpLength::OneScreen);

/// For section 1, in roff.
std::string manPage(const Program& program, std::string_view version);

std::string bashCompletion(const Program& program);
std::string zshCompletion(const Program& program);

/// A summary and the description that follows it, as prose. A newline starts a paragraph.
std::string introduction(std::string summary, const std::string& description);

}  // namespace cubestar::cli

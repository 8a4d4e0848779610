// A program's command line, defined once. Parsing, help, the man page and completion all read this.
#pragma once

#include <cstddef>
#include <functional>
#include <limits>
#include <string>
#include <vector>

#include "common/cli/arguments.hpp"
#include "common/cli/exit_code.hpp"

namespace cubestar::cli {

/// An option of one name takes a value in all of a program's commands, or in none.
struct Option {
  std::string name;   ///< Without the dashes.
  std::string value;  ///< As in "N"; "FILE" and "DIR" complete paths. Empty: a flag, or `choices`.
  std::string help;   ///< A phrase in lower case. About 50 characters fit on a line.
  std::vector<std::string> choices;      ///< If there are any, the value must be one of them.
  char letter = 0;                       ///< The short form, if it has one.
  std::vector<std::string> suggestions;  ///< Values to complete, though others are accepted too.
  bool secondary = false;                ///< A help that would not fit the screen only names it.

  [[nodiscard]] bool takesValue() const { return !value.empty() || !choices.empty(); }
  [[nodiscard]] bool takesFile() const { return value == "FILE"; }
  [[nodiscard]] bool takesDirectory() const { return value == "DIR"; }

  [[nodiscard]] const std::vector<std::string>& completions() const {
    return choices.empty() ? suggestions : choices;
  }

  /// As in `--format text|json` and `-o, --output FILE`.
  [[nodiscard]] std::string label() const;
};

struct Example {
  std::string line;     ///< As it is typed, with the program's name.
  std::string meaning;  ///< A short phrase, or nothing.
};

inline constexpr std::size_t kAnyNumber = std::numeric_limits<std::size_t>::max();

struct Command {
  std::string name;
  std::string summary;             ///< A phrase in lower case, as in "find shortest solutions".
  std::vector<std::string> usage;  ///< Each form, after the command's name: "[OPTIONS] CUBE...".
  std::string description;         ///< In the man page, and in the help if that has room.
  std::vector<Option> options;     ///< `--help` and `--version` are added.
  std::vector<Example> examples;
  std::size_t maxPositional = 0;  ///< More positional arguments than this are refused.
  std::function<ExitCode(const Arguments&)> run;
};

struct Program {
  std::string name;
  std::string summary;      ///< A phrase in lower case.
  std::string description;  ///< Optional. A newline starts a paragraph.
  std::vector<Command> commands;
  std::string defaultCommand;  ///< Runs when no command is named. Empty: one must be named.
  std::vector<Example> examples;
  std::vector<std::string> seeAlso;  ///< Other programs, for the man page.

  /// The options of all commands, each name once.
  [[nodiscard]] std::vector<Option> allOptions() const;

  /// A command's forms in full, as in `cubestar [solve] [OPTIONS] CUBE...`.
  [[nodiscard]] std::vector<std::string> usageOf(const Command& command) const;
};

}  // namespace cubestar::cli

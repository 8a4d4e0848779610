#include <doctest/doctest.h>

#include <sstream>

#include "cubestar/types.hpp"
#include "tests/support/process.hpp"

namespace cubestar {
namespace {

std::vector<std::string> linesOf(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

/// The commands that a program's help lists.
std::vector<std::string> commandsOf(const std::string& program) {
  const std::string help = runProcess({program, "--help"}).out;
  std::vector<std::string> commands;
  for (const std::string& line : linesOf(help.substr(help.find("Commands:\n")))) {
    if (line.empty()) break;
    if (line.find_first_not_of(' ') == 2) commands.push_back(line.substr(2, line.find(' ', 2) - 2));
  }
  return commands;
}

void checkHelp(const CommandLine& call) {
  const ProcessResult help = runProcess(call);
  CAPTURE(help.out);
  CHECK(help.exitCode == 0);
  CHECK(help.out.find("Examples:") != std::string::npos);
  const std::vector<std::string> lines = linesOf(help.out);
  CHECK(lines.size() <= 24);
  for (const std::string& line : lines) CHECK(line.size() < 80);
}

TEST_CASE("programs: a help that is folded names every option, and the full one explains them") {
  const std::string folded = runProcess({solverProgram(), "solve", "--help"}).out;
  CHECK(mentions(folded, " --unique"));
  CHECK_FALSE(mentions(folded, "under symmetry"));
  CHECK(mentions(folded, "cubestar help solve"));
  CHECK(mentions(runProcess({solverProgram(), "help", "solve"}).out, "under symmetry"));
  CHECK(mentions(folded, "cubestar show --help"));
  const std::string show = runProcess({solverProgram(), "show", "--help"}).out;
  for (const NamedGoal& goal : namedGoals()) CHECK(mentions(show, goal.name));
}

TEST_CASE("programs: every help fits a screen and has examples") {
  for (const std::string& program : {solverProgram(), generatorProgram()}) {
    checkHelp({program, "--help"});
    const std::vector<std::string> commands = commandsOf(program);
    CHECK(commands.size() >= 4);
    for (const std::string& command : commands) checkHelp({program, command, "--help"});
  }
}

TEST_CASE("programs: a failed write to standard output is exit code 3") {
  CHECK(runProcess({solverProgram(), "--version"}).out.starts_with("cubestar 0."));
  const ProcessResult full =
      runProcess({solverProgram(), "--version"}, {.outputFile = "/dev/full"});
  CHECK(full.exitCode == 3);
  CHECK(full.err == "cubestar: cannot write to standard output: No space left on device\n");
}

TEST_CASE("programs: a wrong call is exit code 2, and points to the command's help") {
  const ProcessResult result = runProcess({generatorProgram(), "--threads", "-1", "build"});
  CHECK(result.exitCode == 2);
  CHECK(result.out.empty());
  CHECK(result.err ==
        "cubestar-pdb: --threads needs a whole number from 1 to 4096, not '-1'\n"
        "Try 'cubestar-pdb build --help'.\n");
}

}  // namespace
}  // namespace cubestar

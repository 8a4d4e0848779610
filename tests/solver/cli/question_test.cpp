// Each part of a question, from the command line to the search and back through `verify`.
#include <doctest/doctest.h>

#include "tests/solver/cli/solving.hpp"
#include "tests/support/temporary_directory.hpp"

namespace cubestar::cli {
namespace {

ProcessResult runIn(const TemporaryDirectory& databases, CommandLine words,
                    const std::string& input = {}) {
  words.insert(words.begin(), {solverProgram(), "--pdb-dir", databases.path()});
  return runProcess(words, {.input = input});
}

TEST_CASE("question: with no databases, a step is solved and its record is verified") {
  const std::string crossMask = toString(Goal(readGoal("cross").mask()));
  const std::string oneEdge = "----U-------DR--------FF-------D--------L--------B----";
  const std::vector<std::pair<CommandLine, std::string>> questions = {
      {{"U R F", "--goal", "Cross"}, "F' R' (2f*)"},
      {{"U R F", "--goal", crossMask}, "F' R' (2f*)"},
      {{oneEdge}, "F (1f*)"},
      {{"R U R'", "--goal", "xcross", "--before", "y"}, "(0f*)"},
      {{"R2 L2 D R2 L2", "--moves", "M U", "--metric", "stm"}, "M2 U' M2 (3s*)"},
      {{"R U2", "--moves", "R U", "--metric", "atm:2,3"}, "U2 R' (5c*)"},
      {{"r U r'", "--moves", "Rw U"}, "Rw U' Rw' (3f*)"},
      {{"U R U2", "--moves", "R U", "--before", "U", "--after", "U"}, "(U2) R' (U') (1f*)"},
      {{"U", "--moves", "R U", "--before", "D", "--after", "U"}, "() (U') (0f*)"}};
  const TemporaryDirectory databases;
  for (const auto& question : questions) {
    const std::string ending = question.second + '\n';
    CAPTURE(ending);
    CHECK(runIn(databases, question.first).out.ends_with(ending));
    for (const char* format : {"--format=json", "--format=csv"}) {
      CommandLine words = question.first;
      words.emplace_back(format);
      const ProcessResult verified = runIn(databases, {"verify"}, runIn(databases, words).out);
      INFO(verified.out, verified.err);
      CHECK(verified.out.starts_with("optimal: "));
      CHECK(verified.out.ends_with(ending));
    }
  }
}

TEST_CASE("question: --best lists so many, however long they are") {
  const Lines lines = linesOf(runCubestar({"R U", "--best", "3"}).out);
  REQUIRE(lines.size() == 4);
  CHECK(lines[0] == "U' R' (2f*)");
  CHECK(lines[2].ends_with("f)"));
  CHECK(lines[3].empty());
}

TEST_CASE("question: databases that turn out to be needed are named, or offered on a terminal") {
  const TemporaryDirectory databases;
  const CommandLine command = {solverProgram(), kSuperflip,  "--after=U",
                               "--timeout=0.2", "--pdb-dir", databases.path()};
  const ProcessResult piped = runProcess(command);
  CHECK(piped.exitCode == 3);
  CHECK(mentions(piped.err, "cubestar-pdb build"));

  Process declined(command, {.terminal = true});
  declined.readUntil("[Y/n] ");
  declined.write("n\n");
  CHECK(declined.wait().exitCode == 3);
}

}  // namespace
}  // namespace cubestar::cli

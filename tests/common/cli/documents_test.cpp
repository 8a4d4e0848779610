#include "common/cli/documents.hpp"

#include <doctest/doctest.h>

#include "tests/common/cli/sample_program.hpp"

namespace cubestar::cli {
namespace {

bool holds(const std::string& text, std::string_view part) {
  return text.find(part) != std::string::npos;
}

TEST_CASE("help: a command's is aligned and wrapped") {
  const Program program = sampleProgram();
  CHECK(commandHelp(program, program.commands[0]) == R"(Usage: sample [solve] [OPTIONS] CUBE...
       sample [solve] [OPTIONS] --file FILE
Find shortest solutions. Primes are as in R'.
.A paragraph may start with a stop.

  --all               every solution [it's slow]
  --count N           at most so many
  -f, --file FILE     read cubes from there
  --format text|json  how to print
  --pdb-dir DIR       a help text that is far too long to fit on one line of a
                      terminal, and so goes on in the next

Examples:
  sample "R U'"  # one cube
)");
}

TEST_CASE("help: the program's lists every command") {
  CHECK(holds(programHelp(sampleProgram()), R"(Commands:
  solve     find shortest solutions (the default)
  show      draw a cube's net
  scramble  make cubes
)"));
}

TEST_CASE("help: the man page and the completions have every option") {
  const Program program = sampleProgram();
  for (const Option& option : program.allOptions()) {
    CHECK(holds(manPage(program, "1"), R"(\-\-)" + option.name.substr(0, 3)));
    CHECK(holds(bashCompletion(program), "--" + option.name));
    CHECK(holds(zshCompletion(program), "'--" + option.name));
  }
}

TEST_CASE("help: text stays text in roff and zsh") {
  const std::string page = manPage(sampleProgram(), "1");
  CHECK(holds(page, R"(sample \(dqR U\(aq\(dq)"));
  CHECK(holds(page, "\n\\&.A paragraph"));
  CHECK(holds(zshCompletion(sampleProgram()), R"('--all[every solution \[it'\''s slow\]]')"));
}

}  // namespace
}  // namespace cubestar::cli

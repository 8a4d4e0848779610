// Runs the commands of docs/recipes.md, so that the page cannot fall behind the program.
#include <doctest/doctest.h>

#include <regex>

#include "tests/solver/cli/solving.hpp"
#include "tests/support/temporary_directory.hpp"

namespace cubestar::cli {
namespace {

struct Recipe {
  std::string command;
  std::string shown;
};

std::vector<Recipe> recipesOf(const std::string& page) {
  constexpr std::string_view kIndent = "    ";
  constexpr std::string_view kPrompt = "    $ ";
  std::vector<Recipe> recipes;
  for (const std::string& line : linesOf(page)) {
    if (line.starts_with(kPrompt)) {
      recipes.push_back({line.substr(kPrompt.size())});
    } else if (line.starts_with(kIndent)) {
      REQUIRE_FALSE(recipes.empty());
      recipes.back().shown += line.substr(kIndent.size()) + '\n';
    }
  }
  return recipes;
}

/// Such as `(7f*)`. The moves themselves may differ where several solutions are equally short.
Lines lengthsIn(const std::string& text) {
  const std::regex length(R"(\(\d+[a-z]+\*?\))");
  return {std::sregex_token_iterator(text.begin(), text.end(), length), {}};
}

TEST_CASE("recipes: each command succeeds, with the lengths that the page shows") {
  const TemporaryDirectory folder;
  const std::filesystem::path databases = folder / "databases";
  std::filesystem::copy(testDatabases(), databases);  // Searches may add tables to their folder.
  const std::string start = R"(cd "$1"; cubestar() { "$0" "$@"; }; )";
  std::string variables;
  int commands = 0;
  for (const Recipe& recipe : recipesOf(readFile(CUBESTAR_DOCS "/recipes.md"))) {
    if (recipe.command.starts_with("cat ")) {
      writeFile(folder / recipe.command.substr(4), recipe.shown);
    } else if (!recipe.command.starts_with("cubestar ")) {
      variables += recipe.command + "; ";
    } else {
      const ProcessResult run = runProcess(
          {"bash", "-c", start + variables + recipe.command, solverProgram(), folder.path()},
          {.environment = {{"CUBESTAR_PDB_DIR", databases}}});
      INFO(recipe.command, '\n', run.out, run.err);
      CHECK(run.exitCode == 0);
      CHECK(lengthsIn(run.out) == lengthsIn(recipe.shown));
      ++commands;
    }
  }
  CHECK(commands >= 10);
}

}  // namespace
}  // namespace cubestar::cli

#include "common/cli/program.hpp"
#include "pdb_gen/cli/commands.hpp"

int main(int argc, char** argv) {
  using namespace cubestar::cli;
  const Program program{
      .name = kGeneratorName,
      .summary = "build and look after cubestar's pattern databases",
      .description =
          "Each database is stored as NAME.pdb.zst. NAME.pdb is its unpacked image, which the "
          "solver maps, and remakes when it is missing or damaged.",
      .commands = {buildDatabasesCommand(), infoCommand(), checkCommand(), packCommand()},
      .examples = {{"cubestar-pdb build", "the default set, of at most 4 GB"},
                   {"cubestar-pdb info", "what is there"}},
      .seeAlso = {"cubestar"}};
  return runProgram(program, argc, argv);
}

#include "common/cli/build_reporter.hpp"
#include "common/cli/shared_options.hpp"
#include "cubestar/cubestar.hpp"
#include "pdb_gen/cli/commands.hpp"

namespace cubestar::cli {
namespace {

ExitCode build(const Arguments& arguments) {
  SolverOptions options{.directory = readPdbDir(arguments),
                        .metric = readMetric(arguments),
                        .memory = readMemory(arguments).value_or(0),
                        .threads = readThreads(arguments),
                        .checkInFull = true};
  printReports(options, kGeneratorName);
  buildDatabases(options);
  return ExitCode::Success;
}

}  // namespace

Command buildDatabasesCommand() {
  return {.name = "build",
          .summary = "generate a set of databases, or mend one",
          .usage = {"[OPTIONS]"},
          .description =
              "If the set is there it reads it all, and remakes what is damaged. A larger set "
              "solves faster, and "
              "takes up to twice its size on disk. Sets of several sizes can share a folder.",
          .options = {memoryOption("the most to map, 32M to 64G (default: 4G if it fits)"),
                      metricOption(), threadsOption(), pdbDirOption()},
          .examples = {{"cubestar-pdb build", "the default set"},
                       {"cubestar-pdb build --memory 500M", "for a small machine"},
                       {"cubestar-pdb build --metric qtm", "for quarter turns"}},
          .run = build};
}

}  // namespace cubestar::cli

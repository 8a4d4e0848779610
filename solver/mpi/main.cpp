#include <algorithm>

#include "common/cli/call.hpp"
#include "common/cli/program.hpp"
#include "solver/cli/commands/solve.hpp"
#include "solver/cli/options.hpp"
#include "solver/mpi/cluster.hpp"
#include "solver/mpi/remote_worker.hpp"

namespace cubestar::mpi {
namespace {

using Words = std::vector<std::string>;

cli::Program clusterProgram(cli::Interrupt& interrupt, cli::BackendOpener open) {
  cli::Command solve = cli::solveCommand(interrupt, std::move(open));
  std::ranges::find(solve.options, "threads", &cli::Option::name)->help =
      "for each rank (default: its share of the cores)";
  solve.examples = {{"mpirun -n 4 cubestar-mpi --file cubes.txt --output solved.txt --resume"},
                    {R"(mpirun -n 4 cubestar-mpi --all "R U R' U' F2")"}};
  return {.name = std::string(kProgramName),
          .summary = "an optimal Rubik's cube solver for clusters",
          .description =
              "Does what `cubestar solve` does, on all ranks of an MPI job. Start one rank on "
              "each machine. Every machine needs the same databases. Rank 0 reads and writes.",
          .commands = {solve},
          .defaultCommand = "solve",
          .examples = solve.examples,
          .seeAlso = {"cubestar", "cubestar-pdb", "mpirun"}};
}

/// Whether the call asks for help or the like, which needs no job.
bool asksOnlyForText(const cli::Program& program, const Words& words) {
  try {
    const cli::Arguments arguments = cli::readCall(program, words).arguments;
    return arguments.has("help") || arguments.has("version") || arguments.has("generate");
  } catch (const cli::UsageError&) {
    return false;  // The coordinator says what is wrong.
  }
}

int run(int argc, char** argv) {
  cli::Interrupt interrupt;
  const Words words(argv + std::min(argc, 1), argv + argc);
  const cli::Program definition = clusterProgram(interrupt, {});
  if (asksOnlyForText(definition, words)) {
    return isLaterRank() ? 0 : cli::runProgram(definition, argc, argv);
  }

  const World world;
  // Each rank reads its own command line and environment, so that machines may differ.
  const auto ownOptions = [&] {
    const cli::Call call = cli::readCall(definition, words);
    cli::checkCall(definition, call);
    SolverOptions options = cli::readSolverOptions(call.arguments);
    if (!call.arguments.has("threads")) options.threads = world.cores;
    return options;
  };
  if (world.rank != kCoordinator) {
    // A signal goes to all ranks. If this one ended first, mpirun would kill the coordinator
    // before it had saved its work.
    interrupt.defer();
    runRemoteWorker(world, ownOptions);
    return 0;
  }
  Dispatcher dispatcher(world,
                        [](std::string_view text) { cli::printMessage(kProgramName, text); });
  const auto open = [&](const SolverOptions&) { return openCluster(dispatcher, ownOptions()); };
  return cli::runProgram(clusterProgram(interrupt, open), argc, argv);
}

}  // namespace
}  // namespace cubestar::mpi

int main(int argc, char** argv) { return cubestar::mpi::run(argc, argv); }

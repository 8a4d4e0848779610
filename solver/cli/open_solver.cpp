#include "solver/cli/open_solver.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cctype>
#include <string>

#include "common/cli/build_reporter.hpp"
#include "common/cli/terminal.hpp"
#include "common/cube/move.hpp"
#include "common/store/budget.hpp"
#include "common/system/size.hpp"
#include "solver/cli/options.hpp"
#include "solver/library/local_solver.hpp"

namespace cubestar::cli {
namespace {

/// Reads a byte at a time, because the cubes may follow on the same terminal.
bool answersYes() {
  std::string answer;
  char byte = 0;
  while (read(STDIN_FILENO, &byte, 1) == 1) {
    if (byte == '\n') return answer.empty() || answer == "y" || answer == "yes";
    if (std::isspace(static_cast<unsigned char>(byte)) == 0) {
      answer += static_cast<char>(std::tolower(static_cast<unsigned char>(byte)));
    }
  }
  fmt::print(stderr, "\n");
  return false;
}

/// Whether the person agreed, and the databases are now there.
bool offerToBuild(SolverOptions options) {
  const SetName set(options.directory, options.metric,
                    options.memory == 0 ? defaultMemory(options.directory, options.metric)
                                        : std::min(options.memory, kGreatestMemory));
  fmt::print(stderr,
             "cubestar needs its {} databases, which are built once.\n"
             "They take up to {} of disk space in {}\n"
             "Build them now? [Y/n] ",
             toString(set.metric()), formatSize(diskNeed(set)), set.directory().string());
  if (!answersYes()) return false;
  options.memory = set.memory();
  options.checkInFull = false;
  printReports(options, kProgramName);
  buildDatabases(options);
  return true;
}

SolverOptions unasked(SolverOptions options) {
  options.build = !options.lazy && environmentVariable("CUBESTAR_BUILD") == "1";
  printReports(options, kProgramName);
  return options;
}

auto openOrOffer(const SolverOptions& options, const auto& open) {
  try {
    return open(unasked(options));
  } catch (const MissingDatabaseError&) {
    if (options.lazy || !canPrompt(STDIN_FILENO) || !offerToBuild(options)) throw;
  }
  return open(unasked(options));
}

}  // namespace

Solver openSolverUnasked(const SolverOptions& options) { return Solver(unasked(options)); }

Solver openSolver(const SolverOptions& options) {
  return openOrOffer(options, [](const SolverOptions& all) { return Solver(all); });
}

std::shared_ptr<LocalSolver> openLocalSolver(const SolverOptions& options) {
  return openOrOffer(options,
                     [](const SolverOptions& all) { return std::make_shared<LocalSolver>(all); });
}

}  // namespace cubestar::cli

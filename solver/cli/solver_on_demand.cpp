#include "solver/cli/solver_on_demand.hpp"

#include "common/cli/status_line.hpp"
#include "solver/cli/open_solver.hpp"

namespace cubestar::cli {
namespace {

std::shared_future<Solver> openLater(SolverOptions options, bool lazy) {
  options.lazy = lazy;
  return std::async(std::launch::deferred, [options] {
    const StatusLine::Pause pause;  // Opening may ask a question, and show progress of its own.
    return openSolver(options);
  });
}

}  // namespace

SolverOnDemand::SolverOnDemand(const SolverOptions& options)
    : first_(openLater(options, options.lazy)),
      withDatabases_(options.lazy ? openLater(options, false) : first_) {}

}  // namespace cubestar::cli

#include "solver/cli/backend.hpp"

#include <algorithm>
#include <memory>

#include "common/system/resources.hpp"
#include "solver/cli/solver_on_demand.hpp"

namespace cubestar::cli {

unsigned localWorkers(const SolverOptions& options) {
  constexpr unsigned kMostPerCore = 4;
  return std::min(options.threads, kMostPerCore * usableCores());
}

Backend openLocalBackend(const SolverOptions& options) {
  const auto local = std::make_shared<SolverOnDemand>(options);
  local->open();
  const auto solve = [local](const Position& cube, const SearchOptions& search) {
    return local->run([&](const Solver& solver) { return solver.solve(cube, search); });
  };
  const auto enumerate = [local](const Position& cube, const ListOptions& list,
                                 const Backend::OnSolution& onSolution,
                                 const SearchOptions& search) {
    // Databases are found to be missing before any solution is given, so none comes twice.
    return local->run(
        [&](const Solver& solver) { return solver.enumerate(cube, list, onSolution, search); });
  };
  return {localWorkers(options), solve, enumerate, true};
}

}  // namespace cubestar::cli

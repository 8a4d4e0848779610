#include "solver/cli/backend.hpp"

#include <algorithm>
#include <cstdint>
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
    std::uint64_t given = 0;  // A list that has to start again does not give these twice.
    return local->run([&](const Solver& solver) {
      std::uint64_t found = 0;
      const auto giveIfNew = [&](const Moves& solution) {
        if (++found <= given) return;
        given = found;
        onSolution(solution);
      };
      return solver.enumerate(cube, list, giveIfNew, search);
    });
  };
  return {localWorkers(options), solve, enumerate, true};
}

}  // namespace cubestar::cli

#include "solver/cli/backend.hpp"

#include "solver/cli/open_solver.hpp"

namespace cubestar::cli {

Backend openLocalBackend(const SolverOptions& options) {
  const Solver solver = openSolver(options);
  return {options.threads, std::bind_front(&Solver::solve, solver),
          std::bind_front(&Solver::enumerate, solver)};
}

}  // namespace cubestar::cli

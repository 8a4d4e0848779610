#include "solver/library/local_solver.hpp"

namespace cubestar {

Solver::Solver(const SolverOptions& options) : local_(std::make_shared<LocalSolver>(options)) {}

Metric Solver::metric() const { return local_->searcher().metric(); }

Result Solver::solve(const Position& cube, const SearchOptions& options) const {
  return local_->solve(cube, options);
}

Result Solver::enumerate(const Position& cube, const ListOptions& list,
                         const std::function<void(const Moves&)>& onSolution,
                         const SearchOptions& options) const {
  return local_->enumerate(cube, list, onSolution, options);
}

Result Solver::verify(const Position& cube, const Moves& solution, const SearchOptions& options,
                      bool crossCheck) const {
  return local_->verify(cube, solution, options, crossCheck);
}

int Solver::lowerBound(const Cube& cube) const { return local_->lowerBound(cube); }

}  // namespace cubestar

#include "common/system/resources.hpp"
#include "solver/search/solver_implementation.hpp"

namespace cubestar {

Solver::Implementation::Implementation(const SolverOptions& options)
    : databases({options.directory, options.metric, options.memory, options.threads,
                 options.checkInFull, options.onNotice}),
      method(options.reference ? Method::Reference : Method::Fast),
      searcher({options.metric, CornerDatabase(databases.data(Kind::Corners)),
                EdgeDatabase(databases.data(Kind::Edges)),
                JointDatabase(databases.layout(Kind::Joint), databases.data(Kind::Joint),
                              chosenInstructionSet()),
                [this] { databases.requireUnchanged(); }, [this] { databases.preload(); }},
               threadsOrAllCores(options.threads)) {}

Solver::Solver(const SolverOptions& options)
    : implementation_(std::make_shared<Implementation>(options)) {}

Metric Solver::metric() const { return implementation_->searcher.heuristics().metric; }

Result Solver::solve(const Position& cube, const SearchOptions& options) const {
  return implementation_->searcher.solve(cube.cube, options, implementation_->method);
}

Result Solver::enumerate(const Position& cube, const ListOptions& list,
                         const std::function<void(const Moves&)>& onSolution,
                         const SearchOptions& options) const {
  return implementation_->searcher.enumerate(cube.cube, list, onSolution, options,
                                             implementation_->method);
}

Result Solver::verify(const Position& cube, const Moves& solution, const SearchOptions& options,
                      bool crossCheck) const {
  return implementation_->searcher.verify(cube.cube, solution, options, crossCheck,
                                          implementation_->method);
}

int Solver::lowerBound(const Cube& cube) const {
  return implementation_->searcher.lowerBound(cube);
}

}  // namespace cubestar

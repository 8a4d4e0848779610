#include "common/system/resources.hpp"
#include "solver/library/solver_implementation.hpp"

namespace cubestar {

Solver::Implementation::Implementation(const SolverOptions& options)
    : storage(openStorage(options)),
      tables(storage->databases()),
      jointLayout(planSet(options.metric, storage->setMemory())[2]),
      method(options.reference ? Method::Reference : Method::Fast),
      searcher({options.metric, CornerDatabase(tables.corners->bytes()),
                EdgeDatabase(tables.edges->bytes()),
                JointDatabase(jointLayout, tables.joint->bytes(), chosenInstructionSet()),
                [this] {
                  for (const auto& table : {tables.corners, tables.edges, tables.joint}) {
                    table->requireSound(table->bytes().size());
                  }
                },
                [this] { tables.joint->willRead(jointLayout.bytes); }},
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

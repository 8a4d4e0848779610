// Whatever searches for `solve`: the solver in this process, or solvers on other machines.
#pragma once

#include <functional>

#include "cubestar/cubestar.hpp"

namespace cubestar::cli {

/// The functions have the contracts of Solver's. They may block, and `workers` calls run at once.
struct Backend {
  using OnSolution = std::function<void(const Moves&)>;

  unsigned workers;
  std::function<Result(const Position&, const SearchOptions&)> solve;
  std::function<Result(const Position&, const ListOptions&, const OnSolution&,
                       const SearchOptions&)>
      enumerate;
  bool isLocal = false;  ///< Then a lone call gets the cores of all the workers.
};

using BackendOpener = std::function<Backend(const SolverOptions&)>;

/// How many cubes this process searches at once: one for each thread, but only a few for each core.
/// With more, a search would get so little of a core that it would notice its time limit late.
unsigned localWorkers(const SolverOptions& options);

/// The solver in this process.
Backend openLocalBackend(const SolverOptions& options);

}  // namespace cubestar::cli

// What lies behind the public Solver.
#pragma once

#include "common/store/database_set.hpp"
#include "solver/search/searcher.hpp"

namespace cubestar {

struct Solver::Implementation {
  explicit Implementation(const SolverOptions& options);

  const DatabaseSet databases;
  const Method method;
  Searcher searcher;
};

}  // namespace cubestar

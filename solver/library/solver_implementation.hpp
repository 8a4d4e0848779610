// What lies behind the public Solver.
#pragma once

#include "solver/library/storage.hpp"
#include "solver/search/searcher.hpp"

namespace cubestar {

struct Solver::Implementation {
  explicit Implementation(const SolverOptions& options);

  const std::shared_ptr<HostStorage> storage;
  const SetTables tables;
  const Layout jointLayout;
  const Method method;
  Searcher searcher;
};

}  // namespace cubestar

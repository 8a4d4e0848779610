// A searcher on this machine's storage. The public Solver is a handle to one; `bench` and a
// cluster, which look inside, make their own.
#pragma once

#include "solver/library/storage.hpp"
#include "solver/search/searcher.hpp"

namespace cubestar {

class LocalSolver {
 public:
  explicit LocalSolver(const SolverOptions& options);

  // These do what the searcher's do. If a database turns out damaged, they mend it and start again.
  Result solve(const Position& position, const SearchOptions& options);
  Result enumerate(const Position& position, const ListOptions& list,
                   const std::function<void(const Moves&)>& onSolution,
                   const SearchOptions& options);
  Result verify(const Position& position, const Moves& solution, const SearchOptions& options,
                bool crossCheck);
  int lowerBound(const Cube& cube);

  HostStorage& storage() { return *storage_; }
  Searcher& searcher() { return searcher_; }

 private:
  auto onSoundTables(const auto& search);

  const std::shared_ptr<HostStorage> storage_;
  Searcher searcher_;
};

}  // namespace cubestar

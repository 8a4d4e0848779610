#include "solver/library/local_solver.hpp"

#include "common/system/resources.hpp"

namespace cubestar {

auto LocalSolver::onSoundTables(const auto& search) {
  constexpr int kMostTries = 3;
  for (int tries = 1;; ++tries) {
    try {
      return search();
    } catch (const SpoiledTableError&) {
      if (tries == kMostTries) throw;
      searcher_.dropDatabases();
    }
  }
}

LocalSolver::LocalSolver(const SolverOptions& options)
    : storage_(openStorage(options)),
      searcher_(storage_,
                {.metric = options.metric,
                 .threads = threadsOrAllCores(options.threads),
                 .method = options.reference ? std::optional(Method::Reference) : std::nullopt,
                 .prepareForDeadlines = options.prepareForDeadlines,
                 .prepareInBackground = options.prepareInBackground}) {
  if (!options.lazy) onSoundTables([&] { return searcher_.heuristics(); });
}

Result LocalSolver::solve(const Position& position, const SearchOptions& options) {
  return onSoundTables([&] { return searcher_.solve(position, options); });
}

Result LocalSolver::enumerate(const Position& position, const ListOptions& list,
                              const std::function<void(const Moves&)>& onSolution,
                              const SearchOptions& options) {
  // What an earlier try gave out was sound, and a later one begins with the same.
  std::uint64_t given = 0;
  return onSoundTables([&] {
    std::uint64_t found = 0;
    const auto giveIfNew = [&](const Moves& solution) {
      if (++found <= given) return;
      given = found;
      onSolution(solution);
    };
    return searcher_.enumerate(position, list, giveIfNew, options);
  });
}

Result LocalSolver::verify(const Position& position, const Moves& solution,
                           const SearchOptions& options, bool crossCheck) {
  return onSoundTables([&] { return searcher_.verify(position, solution, options, crossCheck); });
}

int LocalSolver::lowerBound(const Cube& cube) {
  return onSoundTables([&] { return searcher_.lowerBound(cube); });
}

}  // namespace cubestar

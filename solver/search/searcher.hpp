// All that searches share: the databases, the workers and what is known of move sets. No I/O.
#pragma once

#include <functional>
#include <map>
#include <mutex>

#include "cubestar/cubestar.hpp"
#include "solver/search/subgroup.hpp"
#include "solver/search/workers.hpp"

namespace cubestar {

enum class Method : std::uint8_t { Fast, Reference };

/// Throws InputError if the cube or the options are not valid.
Problem problemOf(const Cube& cube, const SearchOptions& options);

class Searcher {
 public:
  Searcher(Heuristics heuristics, unsigned threads);

  // These do what those of Solver do.
  Result solve(const Cube& cube, const SearchOptions& options = {}, Method method = Method::Fast);
  Result enumerate(const Cube& cube, const ListOptions& list,
                   const std::function<void(const Moves&)>& onSolution,
                   const SearchOptions& options = {}, Method method = Method::Fast);
  Result verify(const Cube& cube, const Moves& solution, const SearchOptions& options = {},
                bool crossCheck = false, Method method = Method::Fast);
  [[nodiscard]] int lowerBound(const Cube& cube) const;

  [[nodiscard]] const Heuristics& heuristics() const { return heuristics_; }
  Workers& workers() { return workers_; }

  /// Whether the problem's moves can solve its position at all.
  bool isReachable(const Problem& problem);

 private:
  const Heuristics heuristics_;
  Workers workers_;
  std::mutex subgroupsMutex_;
  std::map<unsigned long, Subgroup> subgroups_;
};

}  // namespace cubestar

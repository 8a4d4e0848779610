// Answers questions in one metric. It keeps what searches share: the databases, the workers, and
// the rules and engines of recent questions.
#pragma once

#include <functional>
#include <list>
#include <mutex>

#include "solver/search/on_demand/table_budget.hpp"
#include "solver/search/two_phase/finder_tables.hpp"
#include "solver/search/whole_cube/heuristics.hpp"
#include "solver/search/workers.hpp"

namespace cubestar {

struct SearcherOptions {
  Metric metric;
  unsigned threads = 1;
  std::optional<Method> method;  ///< By default, the fastest for each question.
  InstructionSet instructionSet = chosenInstructionSet();
  bool prepareForDeadlines = false;  ///< As in SolverOptions.
  bool prepareInBackground = true;   ///< As in SolverOptions.
};

/// Whether the generated databases, if there are any, are the fastest way to search by these rules.
bool suitsWholeCubeSearch(const Rules& rules);

/// Any number of threads may use it at once.
class Searcher {
 public:
  Searcher(std::shared_ptr<Storage> storage, const SearcherOptions& options);

  // These do what those of Solver do.
  Result solve(const Position& position, const SearchOptions& options = {});
  Result enumerate(const Position& position, const ListOptions& list,
                   const std::function<void(const Moves&)>& onSolution,
                   const SearchOptions& options = {});
  Result verify(const Position& position, const Moves& solution, const SearchOptions& options = {},
                bool crossCheck = false);
  [[nodiscard]] int lowerBound(const Cube& cube);

  [[nodiscard]] Metric metric() const { return options_.metric; }
  Storage& storage() { return *storage_; }
  Workers& workers() { return workers_; }
  /// The generated databases, opened at the first call.
  std::shared_ptr<const Heuristics> heuristics();
  /// Has the next search open them again, as it must once they have been mended.
  void dropDatabases();

  /// Throws InputError if the question cannot be asked, or its limits are out of range.
  Problem problemOf(const Position& position, const SearchOptions& options);
  Problem problemOf(const Question& question);
  /// With the given method, or else the one that this searcher would choose.
  Search searchOf(Problem problem, std::optional<Method> method = {});

 private:
  struct Recent {
    std::shared_ptr<const Rules> rules;
    std::optional<Method> fastest;
    std::array<std::shared_ptr<Engine>, 3> engines;  // By method.
  };

  Recent& recall(const Question& solved);
  Search searchFor(Problem problem, const SearchOptions& options, int plus);
  Method fastestFor(const Rules& rules);
  std::shared_ptr<Engine> makeEngine(const std::shared_ptr<const Rules>& rules, Method method);
  void crossCheck(const Search& first, SearchClock& clock, Result& result);

  const std::shared_ptr<Storage> storage_;
  const SearcherOptions options_;
  Workers workers_;
  TableBudget budget_;
  two_phase::FinderTables finderTables_;
  std::mutex heuristicsMutex_;
  std::shared_ptr<const Heuristics> heuristics_;
  std::mutex recentMutex_;
  std::list<Recent> recent_;  // The latest first.
};

}  // namespace cubestar

// An answer by any deadline: the two-phase finder and the optimal search take turns.
//
// The finder lowers the best length and the optimal search raises the lower bound. When the two
// meet, the best solution is proved, whichever of them found it.
#pragma once

#include <optional>

#include "solver/search/deepening.hpp"
#include "solver/search/two_phase/finder.hpp"

namespace cubestar {

/// Whether the finder can look for solutions: the goal must show the whole cube, and the moves must
/// solve every cube, however it is held.
bool suitsFinder(const Problem& problem);

/// One call that has `within`, `accept` or `onImprovement`.
class DeadlineSearch {
 public:
  /// It looks for the `list.count` best. The problem must suit the finder, and all
  /// four must outlive this. What takes long is done here, before the clock starts.
  DeadlineSearch(Workers& workers, two_phase::FinderTables& tables, const Search& search,
                 const SearchOptions& options, const ListOptions& list);

  // One of these may be called, once. They do what those of Solver do.
  Result solve();
  Result enumerate(const std::function<void(const Moves&)>& onSolution);

 private:
  [[nodiscard]] bool hasLimit() const { return options_.within || options_.accept; }
  [[nodiscard]] bool hasSolution() const;
  [[nodiscard]] bool isShort() const;
  [[nodiscard]] bool isProved() const { return lowerBound_ > best_.limit(); }
  [[nodiscard]] double secondsLeft() const;
  [[nodiscard]] std::optional<Status> interruption() const;
  [[nodiscard]] double findersDue(double roundSeconds) const;
  bool goesOn();

  void startFinder();
  void find(const std::function<double()>& due);
  void proveRound();
  void interruptRound(const Progress& progress);
  void reportImprovement();
  [[nodiscard]] Moves spell(const two_phase::Solution& solution) const;

  Workers& workers_;
  two_phase::FinderTables& tables_;
  const Search& search_;
  const Problem& problem_;
  const SearchOptions& options_;

  two_phase::BestSolutions best_;
  std::optional<two_phase::Finder> finder_;
  int reportedLength_ = two_phase::BestSolutions::kNone;
  double finderSeconds_ = 0;
  std::atomic<std::uint64_t> finderProbes_ = 0;

  std::stop_source endProof_;
  SearchOptions proofOptions_;
  std::optional<SearchClock> clock_;
  std::optional<Workers::Core> core_;  // Until `deepening_` holds one.
  std::optional<Deepening> deepening_;
  int lowerBound_ = 0;
  double roundProbes_ = 0;  // About how many the next round will take.
  std::optional<double> deadline_;
};

}  // namespace cubestar

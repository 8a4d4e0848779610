// Iterative deepening: one problem's rounds, in order of length.
//
// A round begins only when every shorter one has been searched to its end. That is why the first
// solution found, by whichever thread, is optimal.
#pragma once

#include "solver/search/search_clock.hpp"
#include "solver/search/workers.hpp"

namespace cubestar {

/// Takes a solution, as it is printed and as it was found, and says whether more are wanted.
using SolutionSink = std::function<bool(const Moves&, const Path&)>;

class Deepening {
 public:
  /// The problem must have a start. All three must outlive this.
  Deepening(Workers& workers, const Search& search, SearchClock& clock);

  /// Of the current round. Every shorter solution has gone to a sink.
  [[nodiscard]] int length() const { return length_; }
  [[nodiscard]] std::uint64_t probes() const { return probes_; }
  /// About how many probes the current round will take, if it runs to its end.
  [[nodiscard]] double expectedProbes() const { return setup_.expectedProbes; }

  /// Passes the solutions of the current length to the sink, replayed, in any order, and perhaps
  /// more than once. False if the sink or the clock ended the round first.
  bool searchRound(const SolutionSink& sink);

  /// Goes on to the next length that may have a solution. The last round must have finished.
  void deepen();

  /// Throws unless what has been proved so far rests on sound tables.
  void requireSound() const { search_.engine->requireSound(length_); }

 private:
  void resume(const std::string& text);
  bool searchTasks(const PathSink& sink);
  void reportOn(const Round& round, double startedAt);
  void saveCheckpoint(const Round& round) const;

  const Search& search_;
  const Problem& problem_;
  SearchClock& clock_;
  Workers::Core core_;

  int length_ = 0;
  std::uint64_t probes_ = 0;
  bool foundInRound_ = false;
  bool foundEarlier_ = false;
  Round::Setup setup_;  // Of the current round.
  std::vector<std::uint32_t> lastScores_;
  double lastProbes_ = 0;
};

}  // namespace cubestar

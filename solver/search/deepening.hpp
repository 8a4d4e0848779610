// Iterative deepening: one problem's rounds, in order of length.
//
// A round begins only when every shorter one has been searched to its end. That is why the first
// solution found, by whichever thread, is optimal.
#pragma once

#include <optional>

#include "solver/search/searcher.hpp"
#include "solver/search/watch.hpp"

namespace cubestar {

class Deepening {
 public:
  Deepening(Searcher& searcher, const Problem& problem, Method method, Watch& watch);

  /// Of the current round. Every shorter solution has gone to a sink.
  [[nodiscard]] int length() const { return length_; }
  [[nodiscard]] std::uint64_t probes() const { return probes_; }

  /// Passes the solutions of the current length to the sink, replayed, in any order, and perhaps
  /// more than once. False if the sink or the watch ended the round first. It may be repeated.
  bool searchRound(const SolutionSink& sink);

  /// Goes on to the next length that may have a solution. The last round must have finished.
  void deepen();

 private:
  void resume(const std::string& text);
  bool searchFast(const SolutionSink& sink);
  bool searchByReference(const SolutionSink& sink);
  [[nodiscard]] bool searchOneAxis(const SolutionSink& sink) const;
  void reportOn(const Round& round, double startedAt);
  void saveCheckpoint(const Round& round) const;

  Searcher& searcher_;
  const Problem problem_;
  const Metric metric_;
  const Method method_;
  Watch& watch_;
  Workers::Seat seat_;

  int length_ = 0;
  int nextLength_ = 0;
  std::uint64_t probes_ = 0;
  bool foundInRound_ = false;
  bool foundEarlier_ = false;
  Round::Setup setup_;  // Of the current round.
  std::vector<std::uint32_t> nextScores_;
  double nextExpectedProbes_ = 0;
};

}  // namespace cubestar

#include "solver/search/deepening.hpp"

#include <cmath>

#include "solver/search/checkpoint.hpp"
#include "solver/search/reference.hpp"

namespace cubestar {
namespace {

/// Every quarter turn changes the parity of the corners, so lengths in that metric step by two.
int stepOf(Metric metric) { return metric == Metric::Qtm ? 2 : 1; }

}  // namespace

Deepening::Deepening(Searcher& searcher, const Problem& problem, Method method, Watch& watch)
    : searcher_(searcher),
      problem_(problem),
      metric_(searcher.heuristics().metric),
      method_(method),
      watch_(watch),
      seat_(searcher.workers()) {
  if (method == Method::Reference) return;  // It finds its own way up from length 0.
  length_ = searcher.heuristics().lowerBound(problem.position);
  if (metric_ == Metric::Qtm && length_ % 2 != cornerParity(problem.position)) ++length_;
  if (watch.usesCheckpoints()) resume(watch.options().checkpoint);
}

void Deepening::resume(const std::string& text) {
  std::optional<Checkpoint> checkpoint = Checkpoint::fromText(text, problem_, metric_);
  if (!checkpoint) return;
  auto plan = std::make_shared<const Plan>(problem_, metric_, checkpoint->cut);
  if (plan->tasks().size() != checkpoint->barren.size()) return;
  length_ = checkpoint->length;
  probes_ = checkpoint->probes;
  setup_ = {.plan = std::move(plan),
            .expectedProbes = static_cast<double>(checkpoint->expectedProbes),
            .barren = std::move(checkpoint->barren)};
}

bool Deepening::searchRound(const SolutionSink& sink) {
  const SolutionSink replayFirst = [&](const Moves& solution) {
    if (!problem_.isSolvedBy(solution) || lengthOf(solution, metric_) != length_) {
      throw Error("the search gave moves that do not solve the cube: a fault in cubestar");
    }
    foundInRound_ = true;
    return sink(solution);
  };
  if (!watch_.keepGoing()) return false;
  if (method_ == Method::Reference) return searchByReference(replayFirst);
  return searchOneAxis(replayFirst) && searchFast(replayFirst);
}

void Deepening::deepen() {
  length_ = nextLength_;
  foundEarlier_ = foundEarlier_ || foundInRound_;
  setup_.expectedProbes = nextExpectedProbes_;
  setup_.scores = std::move(nextScores_);
  setup_.barren.clear();
  if (setup_.plan &&
      setup_.plan->cut() < Plan::cutFor(problem_, metric_, length_, setup_.expectedProbes)) {
    setup_.plan.reset();
    setup_.scores.clear();
  }
}

/// The solutions of less than two axial moves, which the kernel leaves out.
bool Deepening::searchOneAxis(const SolutionSink& sink) const {
  if (length_ == 0) return !isSolved(problem_.position) || sink({});
  if (length_ > greatestTurnCost(metric_)) return true;
  for (const Axis axis : kAxes) {
    for (TurnSet turns = problem_.turns[indexOf(axis)] & turnsOfCost(length_, metric_); turns != 0;
         turns = withoutLowest(turns)) {
      const AxialMove move = {axis, lowestTurn(turns)};
      if (problem_.position != cubeOf(inverse(move))) continue;
      Moves solution;
      appendFaceTurns(move, solution);
      return sink(solution);
    }
  }
  return true;
}

bool Deepening::searchFast(const SolutionSink& sink) {
  if (!setup_.plan) {
    setup_.plan = std::make_shared<const Plan>(
        problem_, metric_, Plan::cutFor(problem_, metric_, length_, setup_.expectedProbes));
  }
  setup_.length = length_;
  Round round(setup_, sink);
  const double startedAt = watch_.seconds();
  seat_.complete(round, [&] {
    reportOn(round, startedAt);
    return watch_.keepGoing();
  });
  const Round::Tally tally = round.tally();
  if (!tally.finished && watch_.interruption()) saveCheckpoint(round);
  probes_ += tally.probes;

  nextLength_ = length_ + stepOf(metric_);
  nextScores_ = round.scores();
  nextExpectedProbes_ = std::max(static_cast<double>(tally.probes),
                                 tally.inheritedShare > 0 ? setup_.expectedProbes : 0) *
                        std::pow(branchingOf(metric_), stepOf(metric_));
  return tally.finished;
}

bool Deepening::searchByReference(const SolutionSink& sink) {
  const Heuristics& heuristics = searcher_.heuristics();
  const ReferenceSearch::Outcome outcome =
      ReferenceSearch(heuristics.corners, heuristics.edges, metric_, problem_.moves)
          .searchRound(problem_.position, length_, sink, [&] { return watch_.keepGoing(); });
  probes_ += outcome.probes;
  nextLength_ = std::min(outcome.nextLength, kLongestSolution + 1);
  return outcome.finished;
}

void Deepening::reportOn(const Round& round, double startedAt) {
  if (watch_.isProgressDue()) {
    const Round::Tally tally = round.tally();
    // Until a task is done, go by the pace that a probe usually has.
    constexpr double kSecondsPerProbe = 1e-8;
    const double done = tally.share - tally.inheritedShare;
    const double whole = done > 0 ? (watch_.seconds() - startedAt) / done
                                  : round.expectedProbes() * kSecondsPerProbe;
    watch_.options().onProgress(
        {length_, tally.share, whole * (1 - tally.share), probes_ + tally.probes});
  }
  if (watch_.isCheckpointDue()) saveCheckpoint(round);
}

void Deepening::saveCheckpoint(const Round& round) const {
  if (foundEarlier_ || !watch_.usesCheckpoints() || !watch_.options().onCheckpoint) return;
  const Checkpoint checkpoint = {length_, round.plan().cut(),
                                 static_cast<std::uint64_t>(std::min(round.expectedProbes(), 1e18)),
                                 probes_ + round.tally().probes, round.barrenTasks()};
  searcher_.heuristics().requireSound();
  watch_.options().onCheckpoint(checkpoint.toText(problem_, metric_));
}

}  // namespace cubestar

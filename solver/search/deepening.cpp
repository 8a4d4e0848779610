#include "solver/search/deepening.hpp"

#include <algorithm>
#include <cmath>

#include "solver/search/checkpoint.hpp"

namespace cubestar {

Deepening::Deepening(Workers& workers, const Search& search, SearchClock& clock)
    : search_(search),
      problem_(search.problem),
      clock_(clock),
      core_(workers),
      length_(problem_.possibleLengthFrom(search.engine->lowerBound(problem_))) {
  if (clock.usesCheckpoints()) resume(clock.options().checkpoint);
  if (!setup_.plan) setup_.plan = search.plan({});
}

void Deepening::resume(const std::string& text) {
  std::optional<Checkpoint> checkpoint = Checkpoint::fromText(text, search_);
  if (!checkpoint) return;
  length_ = checkpoint->length;
  probes_ = checkpoint->probes;
  setup_ = {.plan = std::move(checkpoint->plan),
            .expectedProbes = static_cast<double>(checkpoint->expectedProbes),
            .ruledOut = std::move(checkpoint->ruledOut)};
}

bool Deepening::searchRound(const SolutionSink& sink) {
  const PathSink replayFirst = [&](const Path& path) {
    const Moves solution = problem_.spell(path);
    if (lengthOf(solution, problem_.question().metric) != length_) {
      throw Error("the search gave a solution of the wrong length: a fault in cubestar");
    }
    foundInRound_ = true;
    return problem_.isRedundant(path) || sink(solution, path);
  };
  if (length_ > 0) return clock_.keepGoing() && searchTasks(replayFirst);
  return std::ranges::all_of(problem_.starts(), [&](const Start& start) {
    return !problem_.rules().target.holds(start.position) || replayFirst({start.before});
  });
}

void Deepening::deepen() {
  const int next = problem_.possibleLengthFrom(length_ + 1);
  setup_.expectedProbes = lastProbes_ * std::pow(problem_.rules().growth, next - length_);
  length_ = next;
  foundEarlier_ = foundEarlier_ || foundInRound_;
  setup_.scores = std::move(lastScores_);
  setup_.ruledOut.clear();
  if (const Cut cut = setup_.plan->cutFor(length_, setup_.expectedProbes);
      cut != setup_.plan->cut()) {
    setup_.plan = search_.plan(cut);
    setup_.scores.clear();
  }
}

bool Deepening::searchTasks(const PathSink& sink) {
  double startedAt = clock_.seconds();
  const bool ready = search_.engine->prepare(*setup_.plan, length_, [&](double share) {
    if (share > 0 && clock_.isProgressDue()) {
      const double secondsLeft = (clock_.seconds() - startedAt) * (1 - share) / share;
      clock_.options().onProgress({length_, share, secondsLeft, probes_, true});
    }
    return clock_.keepGoing();
  });
  if (!ready) return false;

  setup_.length = length_;
  Round round(search_, setup_, sink);
  startedAt = clock_.seconds();
  core_.complete(round, clock_, [&] { reportOn(round, startedAt); });
  const Round::Tally tally = round.tally();
  if (!tally.finished && clock_.interruption()) saveCheckpoint(round);
  probes_ += tally.probes;
  lastScores_ = round.scores();
  lastProbes_ = std::max(static_cast<double>(tally.probes),
                         tally.inheritedShare > 0 ? setup_.expectedProbes : 0);
  return tally.finished;
}

void Deepening::reportOn(const Round& round, double startedAt) {
  if (clock_.isProgressDue()) {
    const Round::Tally tally = round.tally();
    // Until a task is done, go by the pace that a probe usually has.
    constexpr double kSecondsPerProbe = 1e-8;
    const double done = tally.share - tally.inheritedShare;
    const double whole = done > 0 ? (clock_.seconds() - startedAt) / done
                                  : round.expectedProbes() * kSecondsPerProbe;
    clock_.options().onProgress(
        {length_, tally.share, whole * (1 - tally.share), probes_ + tally.probes});
  }
  if (clock_.isCheckpointDue()) saveCheckpoint(round);
}

void Deepening::saveCheckpoint(const Round& round) const {
  const Checkpoint checkpoint = {length_, setup_.plan,
                                 static_cast<std::uint64_t>(std::min(round.expectedProbes(), 1e18)),
                                 probes_ + round.tally().probes, round.tasksRuledOut()};
  // Even if nobody wants the checkpoint: a hole in a table could make the search endless.
  requireSound();
  if (foundEarlier_ || !clock_.usesCheckpoints() || !clock_.options().onCheckpoint) return;
  clock_.options().onCheckpoint(checkpoint.toText(search_));
}

}  // namespace cubestar

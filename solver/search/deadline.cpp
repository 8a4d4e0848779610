#include "solver/search/deadline.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace cubestar {
namespace {

using two_phase::BestSolutions;

constexpr double kForever = std::numeric_limits<double>::infinity();
constexpr double kSecondsPerProbe = 1.5e-8;

// The finder's time for each second of the optimal search, according to how things stand.
constexpr double kWhileProofFits = 0.03;
constexpr double kWhileBestIsShort = 0.5;
constexpr double kUntilAcceptable = 4;
constexpr double kWhileProofIsTooLong = 30;

/// Without `within` or `accept`, the finder only gives a long search something to show.
constexpr double kSecondsBeforeShowing = 1;
/// A solution that is accepted may still be proved, if it is short and that takes no longer.
constexpr double kSecondsToProveAccepted = 0.02;

/// With `unique`, a solution stands for all its images under the problem's symmetries.
BestSolutions::Canonical canonicalFormFor(const Problem& problem, const ListOptions& list) {
  if (!list.unique) return {};
  return [&problem, symmetries = symmetriesOf(problem)](std::vector<AxialMove>& moves) {
    Steps steps;
    for (const AxialMove move : moves) steps.push_back(problem.rules().steps.stepOf(move));
    Steps least = steps;
    for (const SelfSymmetry& image : symmetries) least = std::min(least, image(steps));
    std::ranges::transform(least, moves.begin(), &Step::move);
  };
}

}  // namespace

bool suitsFinder(const Problem& problem) {
  const Rules& rules = problem.rules();
  return !problem.starts().empty() && rules.target.pattern().hidesNothing() &&
         rules.steps.gripCount() == 1 && two_phase::canSolveEveryCube(rules.steps.costs());
}

DeadlineSearch::DeadlineSearch(Workers& workers, two_phase::FinderTables& tables,
                               const Search& search, const SearchOptions& options,
                               const ListOptions& list)
    : workers_(workers),
      tables_(tables),
      search_(search),
      problem_(search.problem),
      options_(options),
      best_(problem_.rules().steps.costs(), list.count.value(),
            std::min(options.maxLength, problem_.question().metric.longest()),
            canonicalFormFor(problem_, list)),
      proofOptions_(options) {
  proofOptions_.stop = endProof_.get_token();
  proofOptions_.onProgress = [this](const Progress& progress) { interruptRound(progress); };
  if (options.within) deadline_ = options.within->count();
  if (!hasLimit()) return;
  tables.prepare(problem_.rules().steps.costs(), options.stop);
  startFinder();
  // The databases are checked beside a search, but that may not be over by an early answer.
  constexpr double kSecondsToCheck = 2;
  if (options.accept || deadline_ < kSecondsToCheck) {
    search.engine->requireSound(problem_.question().metric.longest());
  }
}

Result DeadlineSearch::solve() {
  const std::stop_callback passOn(options_.stop, [this] { endProof_.request_stop(); });
  core_.emplace(workers_);
  clock_.emplace(proofOptions_);
  lowerBound_ = problem_.possibleLengthFrom(search_.engine->lowerBound(problem_));
  while (goesOn()) {
    find([this] { return findersDue(roundProbes_ * kSecondsPerProbe); });
    if (goesOn()) proveRound();
  }
  search_.engine->requireSound(lowerBound_);
  if (hasLimit()) tables_.noteSearch(problem_.rules().steps.costs(), finderSeconds_);

  Result result = {.lowerBound = std::min(lowerBound_, best_.leastCost()),
                   .probes = finderProbes_ + (deepening_ ? deepening_->probes() : 0)};
  if (hasSolution()) {
    result.solution = spell(best_.best());
    result.length = best_.leastCost();
    result.status = result.length == result.lowerBound ? Status::Optimal : Status::Solved;
  }
  const bool isAnswered =
      isProved() || secondsLeft() <= 0 || (options_.accept && best_.isFullWithin(*options_.accept));
  if (!isAnswered) result.status = interruption().value_or(result.status);
  return result;
}

Result DeadlineSearch::enumerate(const std::function<void(const Moves&)>& onSolution) {
  Result result = solve();
  // A list that has reached its count may have left others out.
  result.complete = isProved() && !best_.isFullWithin(lowerBound_);
  std::vector<std::pair<int, Moves>> sorted;
  for (const auto& solution : best_.all()) sorted.emplace_back(solution.cost, spell(solution));
  std::ranges::sort(sorted);
  if (!sorted.empty()) result.solution = sorted.front().second;
  for (const auto& [length, solution] : sorted) onSolution(solution);
  return result;
}

bool DeadlineSearch::hasSolution() const { return best_.leastCost() != BestSolutions::kNone; }

/// Whether the best solution is shorter than all but a few random cubes have: in HTM, 15 moves.
bool DeadlineSearch::isShort() const {
  constexpr double kFewSequences = 2e17;
  return hasSolution() && finder_ && finder_->sequencesWithin(best_.leastCost()) < kFewSequences;
}

/// No deadline holds until there is a solution.
double DeadlineSearch::secondsLeft() const {
  return deadline_ && hasSolution() ? *deadline_ - clock_->seconds() : kForever;
}

std::optional<Status> DeadlineSearch::interruption() const {
  if (options_.stop.stop_requested()) return Status::Stopped;
  if (options_.timeout && clock_->seconds() >= options_.timeout->count()) return Status::Timeout;
  return std::nullopt;
}

/// How long the finder is to have worked, in all, before a round that will take so long.
double DeadlineSearch::findersDue(double roundSeconds) const {
  const double proofSeconds = clock_->seconds() - finderSeconds_;
  if (!hasLimit()) return proofSeconds < kSecondsBeforeShowing ? 0 : kWhileProofFits * proofSeconds;

  // The first rounds take next to no time, yet the finder is to go before them.
  constexpr double kLeastSeconds = 1e-4;
  const double withRound = std::max(proofSeconds + roundSeconds, kLeastSeconds);
  const double left = secondsLeft();
  if (isShort()) return kWhileBestIsShort * (proofSeconds + std::min(roundSeconds, left / 2));
  const bool mayBeAccepted = options_.accept && *options_.accept >= lowerBound_;
  const double growth = std::pow(problem_.rules().growth, best_.limit() - lowerBound_);
  if (!hasSolution() || roundSeconds * growth <= left) {
    return (!hasSolution() || mayBeAccepted ? kUntilAcceptable : kWhileProofFits) * withRound;
  }
  // Tables on demand would grow and grow, within the deadlines, only to raise the bound a little.
  constexpr double kMostSecondsOnDemand = 2e-5;
  if (search_.engine->method() != Method::WholeCube && roundSeconds > kMostSecondsOnDemand) {
    return kForever;
  }
  return kWhileProofIsTooLong * withRound;
}

/// Only for the caller's thread.
bool DeadlineSearch::goesOn() {
  reportImprovement();
  if (options_.accept && best_.isFullWithin(*options_.accept) && finder_->isPastShortHeads()) {
    const double end = clock_->seconds() + (isShort() ? kSecondsToProveAccepted : 0);
    deadline_ = std::min(deadline_.value_or(end), end);
  }
  return !isProved() && secondsLeft() > 0 && !interruption();
}

void DeadlineSearch::startFinder() {
  // Free moves give other starts and ends, which are left to the optimal search.
  const Start& start = problem_.starts().front();
  finder_.emplace(problem_.rules().target.cubes().front().inverse() * start.position, start.before,
                  tables_.framesFor(problem_.rules().steps.costs()), best_);
}

/// Has the finder work until it has had its due, which may change with each solution.
void DeadlineSearch::find(const std::function<double()>& due) {
  if (finderSeconds_ >= due()) return;
  const double before = finderSeconds_;
  const Stopwatch stopwatch;
  if (!finder_) startFinder();
  const auto isDue = [&] {
    finderSeconds_ = before + stopwatch.seconds();
    return goesOn() && (finderSeconds_ < due() || !finder_->isPastShortHeads());
  };
  // A thread takes about this long to become useful, so none is started for less.
  constexpr double kSecondsAlone = 1e-4;
  finderProbes_ +=
      finder_->work([&] { return isDue() && finderSeconds_ < before + kSecondsAlone; });
  if (!isDue()) return;
  workers_.share(
      [&] { finderProbes_ += finder_->work(isDue); },
      [&](const std::function<bool()>& isWanted) { finderProbes_ += finder_->work(isWanted); });
}

/// Searches the round of the lower bound, which it raises if it gets to the end.
void DeadlineSearch::proveRound() {
  // Planning a long round takes milliseconds, so it is put off until the round is to be searched.
  core_.reset();
  if (!deepening_) deepening_.emplace(workers_, search_, *clock_);
  while (deepening_->length() < lowerBound_) deepening_->deepen();
  lowerBound_ = deepening_->length();  // A checkpoint may have raised it.
  if (isProved()) return;

  if (deadline_ && hasSolution()) {
    const std::chrono::duration<double> deadline(*deadline_);
    proofOptions_.timeout = std::min(options_.timeout.value_or(deadline), deadline);
  }
  const std::uint64_t probesBefore = deepening_->probes();
  const bool finished = deepening_->searchRound([&](const Moves&, const Path& path) {
    std::vector<AxialMove> moves;
    for (const Step& step : path.steps) moves.push_back(step.move);
    best_.offer(moves, path.before);
    return !isProved();
  });
  if (!finished) return;
  const int next = problem_.possibleLengthFrom(lowerBound_ + 1);
  roundProbes_ = static_cast<double>(deepening_->probes() - probesBefore) *
                 std::pow(problem_.rules().growth, next - lowerBound_);
  lowerBound_ = next;
}

/// A long round calls this ten times a second, so the finder goes on having its turns.
void DeadlineSearch::interruptRound(const Progress& progress) {
  find([this] {
    return std::min(findersDue(0), kUntilAcceptable * (clock_->seconds() - finderSeconds_));
  });
  if (!goesOn()) endProof_.request_stop();
  if (options_.onProgress) options_.onProgress(progress);
}

void DeadlineSearch::reportImprovement() {
  if (!options_.onImprovement || best_.leastCost() >= reportedLength_) return;
  const two_phase::Solution best = best_.best();
  reportedLength_ = best.cost;
  options_.onImprovement(spell(best));
}

Moves DeadlineSearch::spell(const two_phase::Solution& solution) const {
  Path path = {solution.before};
  for (const AxialMove move : solution.moves) {
    path.steps.push_back(problem_.rules().steps.stepOf(move));
  }
  return problem_.spell(path);
}

}  // namespace cubestar

#include "solver/search/round.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace cubestar {
namespace {

/// Puts first the tasks in which the last round came closest most often, for their size: they are
/// the likeliest to hold a solution. The idea is from Andrew Skalski's vcube.
void sortByPromise(std::vector<std::uint32_t>& order, const Plan& plan,
                   const std::vector<std::uint32_t>& scores) {
  // A small task's score is mostly chance, so each is drawn towards the mean.
  constexpr double kTrustedScore = 20;
  const double total = std::reduce(scores.begin(), scores.end(), 1.0);
  std::vector<std::uint64_t> ranked;
  for (const std::uint32_t task : order) {
    const auto promise = static_cast<float>((scores[task] + kTrustedScore) /
                                            (total * plan.shareOf(task) + kTrustedScore));
    ranked.push_back(std::uint64_t{~std::bit_cast<std::uint32_t>(promise)} << 32 | task);
  }
  std::ranges::sort(ranked);
  std::ranges::transform(ranked, order.begin(),
                         [](std::uint64_t entry) { return static_cast<std::uint32_t>(entry); });
}

}  // namespace

Round::Round(Setup setup, SolutionSink sink)
    : plan_(std::move(setup.plan)),
      length_(setup.length),
      expectedProbes_(setup.expectedProbes),
      sink_(std::move(sink)),
      states_(plan_->tasks().size(), State::Open),
      scores_(states_.size()) {
  for (std::uint32_t task = 0; task < states_.size(); ++task) {
    if (!setup.barren.empty() && setup.barren[task]) {
      states_[task] = State::Barren;
      inheritedShare_ += plan_->shareOf(task);
    } else {
      order_.push_back(task);
    }
  }
  if (!setup.scores.empty() && order_.size() > 1) sortByPromise(order_, *plan_, setup.scores);
}

std::vector<std::uint32_t> Round::claim(double probes) {
  const std::scoped_lock lock(mutex_);
  std::vector<std::uint32_t> tasks;
  while (!isClosed() && claimed_ < order_.size() && probes > 0) {
    tasks.push_back(order_[claimed_++]);
    probes -= expectedProbes_ * plan_->shareOf(tasks.back());
  }
  return tasks;
}

void Round::addSolution(const Moves& solution, std::uint32_t task) {
  const std::scoped_lock lock(mutex_);
  states_[task] = State::Fruitful;
  for (const SelfSymmetry& symmetry : plan_->symmetries()) {
    if (!isClosed() && !sink_(symmetry(solution))) closed_ = true;
  }
  if (isClosed()) over_.notify_all();
}

void Round::addReport(const Report& report) {
  const std::scoped_lock lock(mutex_);
  probes_ += report.probes;
  // A closed round has dropped solutions, so it must not come to count as finished.
  if (!report.finished || isClosed()) return;
  for (std::size_t i = 0; i < report.tasks.size(); ++i) {
    const std::uint32_t task = report.tasks[i];
    if (states_[task] == State::Open) states_[task] = State::Barren;
    scores_[task] = report.scores[i];
    share_ += plan_->shareOf(task);
  }
  finished_ += report.tasks.size();
  if (finished_ == order_.size()) over_.notify_all();
}

void Round::close() {
  const std::scoped_lock lock(mutex_);
  closed_ = true;
  over_.notify_all();
}

bool Round::hasUnclaimedTasks() const {
  const std::scoped_lock lock(mutex_);
  return !isClosed() && claimed_ < order_.size();
}

bool Round::waitUntilOver(std::chrono::milliseconds patience) const {
  std::unique_lock lock(mutex_);
  const auto isOver = [&] { return isClosed() || finished_ == order_.size(); };
  return isOver() || over_.wait_for(lock, patience, isOver);
}

Round::Tally Round::tally() const {
  const std::scoped_lock lock(mutex_);
  return {finished_ == order_.size(), std::min(1.0, inheritedShare_ + share_), inheritedShare_,
          probes_};
}

std::vector<bool> Round::barrenTasks() const {
  const std::scoped_lock lock(mutex_);
  std::vector<bool> barren(states_.size());
  for (std::size_t i = 0; i < states_.size(); ++i) barren[i] = states_[i] == State::Barren;
  return barren;
}

std::vector<std::uint32_t> Round::scores() const {
  const std::scoped_lock lock(mutex_);
  return scores_;
}

}  // namespace cubestar

#include "solver/search/round.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "solver/search/task_order.hpp"

namespace cubestar {

Round::Round(const Search& search, const Setup& setup, const PathSink& sink)
    : engine_(*search.engine),
      plan_(setup.plan),
      length_(setup.length),
      expectedProbes_(setup.expectedProbes),
      sink_(sink),
      order_(tasksByPromise(*plan_, setup.scores)),
      states_(plan_->tasks().size(), State::Open),
      scores_(states_.size()) {
  if (setup.ruledOut.empty()) return;
  for (const std::uint32_t task : order_) {
    if (setup.ruledOut[task]) states_[task] = State::RuledOut;
  }
  std::erase_if(order_, [&](std::uint32_t task) { return setup.ruledOut[task]; });
}

std::vector<std::uint32_t> Round::claim(double probes) {
  const double wanted = std::ceil(probes / (expectedProbes_ + 1) * states_.size());
  const std::scoped_lock lock(mutex_);
  if (isClosed()) return {};
  const std::uint32_t* first = order_.data() + claimed_;
  claimed_ += static_cast<std::size_t>(std::min<double>(wanted, order_.size() - claimed_));
  return {first, std::as_const(order_).data() + claimed_};
}

void Round::addSolution(const Path& solution, std::uint32_t task) {
  const std::scoped_lock lock(mutex_);
  states_[task] = State::HasSolution;
  for (const SelfSymmetry& symmetry : plan_->symmetries()) {
    if (!isClosed() && !sink_({solution.before, symmetry(solution.steps)})) closed_ = true;
  }
  if (isClosed()) over_.notify_all();
}

void Round::addReport(const TaskReport& report) {
  const std::scoped_lock lock(mutex_);
  probes_ += report.probes;
  // A closed round has dropped solutions, so it must not come to count as finished.
  if (!report.finished || isClosed()) return;
  for (std::size_t i = 0; i < report.tasks.size(); ++i) {
    const std::uint32_t task = report.tasks[i];
    if (states_[task] == State::Open) states_[task] = State::RuledOut;
    scores_[task] = report.scores[i];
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
  const auto all = static_cast<double>(states_.size());
  const auto inherited = static_cast<double>(states_.size() - order_.size());
  return {finished_ == order_.size(), (inherited + finished_) / all, inherited / all, probes_};
}

std::vector<bool> Round::tasksRuledOut() const {
  const std::scoped_lock lock(mutex_);
  std::vector<bool> ruledOut(states_.size());
  for (std::size_t i = 0; i < states_.size(); ++i) ruledOut[i] = states_[i] == State::RuledOut;
  return ruledOut;
}

std::vector<std::uint32_t> Round::scores() const {
  const std::scoped_lock lock(mutex_);
  return scores_;
}

}  // namespace cubestar

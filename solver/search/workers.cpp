#include "solver/search/workers.hpp"

#include <algorithm>
#include <future>
#include <list>
#include <system_error>

namespace cubestar {
namespace {

/// The threads that help with one round. They end with it.
class Helpers {
 public:
  explicit Helpers(Round& round) : round_(round) {}
  Helpers(const Helpers&) = delete;
  Helpers& operator=(const Helpers&) = delete;
  ~Helpers() {
    if (!threads_.empty()) round_.close();
  }

  /// False if the system has no thread to give; the round then goes on without.
  bool start(const std::function<void()>& work) {
    threads_.remove_if([](std::future<void>& thread) {
      const bool ended = thread.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
      if (ended) thread.get();
      return ended;
    });
    try {
      threads_.push_back(std::async(std::launch::async, work));
    } catch (const std::system_error&) {
      return false;
    }
    return true;
  }

  /// Rethrows what any of them threw.
  void join() {
    for (; !threads_.empty(); threads_.pop_front()) threads_.front().get();
  }

 private:
  Round& round_;
  std::list<std::future<void>> threads_;
};

/// Keeps a round open to outsiders, if there are any and it is worth their messages.
class Offer {
 public:
  Offer(Outsiders* outsiders, Round& round)
      : outsiders_(round.expectedProbes() >= kWorthSharing ? outsiders : nullptr), round_(round) {
    if (outsiders_ != nullptr) outsiders_->offer(round_);
  }
  Offer(const Offer&) = delete;
  Offer& operator=(const Offer&) = delete;
  ~Offer() {
    if (outsiders_ != nullptr) outsiders_->withdraw(round_);
  }

 private:
  static constexpr double kWorthSharing = 3e6;

  Outsiders* outsiders_;
  Round& round_;
};

}  // namespace

Workers::Workers(const Heuristics& heuristics, unsigned cores)
    : heuristics_(heuristics), cores_(static_cast<int>(cores)) {}

void Workers::help(Round& round, std::atomic<int>& starting) {
  try {
    Seat seat(*this);
    --starting;
    const std::function<bool()> keepGoing = [&] { return !round.isClosed(); };
    while (busy_ <= cores_ && seat.workOn(round, keepGoing)) {
    }
  } catch (...) {
    round.close();  // Its tasks will never be reported.
    throw;
  }
}

Workers::Seat::Seat(Workers& workers) : workers_(workers) {
  if (const std::scoped_lock lock(workers.mutex_); !workers.idleKernels_.empty()) {
    kernel_ = std::move(workers.idleKernels_.back());
    workers.idleKernels_.pop_back();
  }
  if (!kernel_) kernel_ = Kernel::create(workers.heuristics_);
  ++workers.busy_;
}

Workers::Seat::~Seat() {
  --workers_.busy_;
  const std::scoped_lock lock(workers_.mutex_);
  workers_.idleKernels_.push_back(std::move(kernel_));
}

Report Workers::Seat::search(const Plan& plan, int length, std::vector<std::uint32_t> tasks,
                             const std::function<void(const Moves&, std::uint32_t)>& onSolution,
                             const std::function<bool()>& keepGoing) {
  if (plan.cut() != Cut::None) workers_.heuristics_.expectLongSearch();
  Report report = {std::move(tasks)};
  std::ranges::sort(report.tasks);  // By cost, as the kernel likes them.
  report.scores.resize(report.tasks.size());
  std::vector<Task> chosen;
  chosen.reserve(report.tasks.size());
  for (const std::uint32_t task : report.tasks) chosen.push_back(plan.tasks()[task]);
  const Kernel::Outcome outcome = kernel_->search(
      {plan.problem(), length, chosen, report.scores,
       [&](const Moves& solution, std::size_t i) { onSolution(solution, report.tasks[i]); },
       keepGoing});
  report.probes = outcome.probes;
  report.finished = outcome.finished;
  return report;
}

bool Workers::Seat::workOn(Round& round, const std::function<bool()>& keepGoing) {
  // Each piece ends with batches that are not full, so it should be large; but every core should
  // get several.
  constexpr double kSmallestPiece = 2e4;
  constexpr double kLargestPiece = 3e5;
  constexpr double kPiecesForEachCore = 16;
  std::vector<std::uint32_t> tasks =
      round.claim(std::clamp(round.expectedProbes() / kPiecesForEachCore / workers_.cores_,
                             kSmallestPiece, kLargestPiece));
  if (tasks.empty()) return false;
  round.addReport(search(
      round.plan(), round.length(), std::move(tasks),
      [&](const Moves& solution, std::uint32_t task) { round.addSolution(solution, task); },
      keepGoing));
  return true;
}

void Workers::Seat::complete(Round& round, const std::function<bool()>& keepGoing) {
  std::atomic<int> starting = 0;
  Helpers helpers(round);
  const Offer offer(workers_.outsiders_, round);
  const std::function<bool()> supervise = [&] {
    if (!keepGoing()) round.close();
    while (workers_.busy_ + starting < workers_.cores_ && round.hasUnclaimedTasks()) {
      ++starting;
      if (!helpers.start([&] { workers_.help(round, starting); })) break;
    }
    return !round.isClosed();
  };
  while (workOn(round, supervise) && supervise()) {
  }
  while (!round.waitUntilOver(std::chrono::milliseconds(10))) supervise();
  helpers.join();
}

}  // namespace cubestar

#include "solver/search/workers.hpp"

#include <algorithm>
#include <future>
#include <list>
#include <system_error>
#include <thread>

namespace cubestar {
namespace {

/// The threads that help with one piece of work. They end with it.
class Helpers {
 public:
  /// `close` tells them to drop what they are doing.
  explicit Helpers(std::function<void()> close) : close_(std::move(close)) {}
  Helpers(const Helpers&) = delete;
  Helpers& operator=(const Helpers&) = delete;
  ~Helpers() {
    if (!threads_.empty()) close_();
  }

  /// False if the system has no thread to give; the work then goes on without.
  bool start(const std::function<void()>& work) {
    threads_.remove_if([](Helper& helper) {
      const bool ended = helper.end.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
      if (ended) helper.end.get();
      return ended;
    });
    std::packaged_task<void()> task(work);
    try {
      threads_.push_back({task.get_future(), std::jthread(std::move(task))});
    } catch (const std::system_error&) {
      return false;
    }
    return true;
  }

  /// Rethrows what any of them threw.
  void join() {
    for (; !threads_.empty(); threads_.pop_front()) threads_.front().end.get();
  }

 private:
  /// `std::async` may detach its thread, which a browser then cannot reuse until the search is
  /// over.
  struct Helper {
    std::future<void> end;
    std::jthread thread;
  };

  std::function<void()> close_;
  std::list<Helper> threads_;
};

/// Keeps a round open to remote workers, if there are any and it is worth their messages.
class Offer {
 public:
  Offer(RemoteWorkers* remote, Round& round)
      : remote_(round.expectedProbes() >= kWorthSharing ? remote : nullptr), round_(round) {
    if (remote_ != nullptr) remote_->offer(round_);
  }
  Offer(const Offer&) = delete;
  Offer& operator=(const Offer&) = delete;
  ~Offer() {
    if (remote_ != nullptr) remote_->withdraw(round_);
  }

 private:
  static constexpr double kWorthSharing = 3e6;

  RemoteWorkers* remote_;
  Round& round_;
};

}  // namespace

TaskReport searchTasks(Engine& engine, const Plan& plan, int length,
                       std::vector<std::uint32_t> tasks,
                       const std::function<void(const Path&, std::uint32_t)>& onSolution,
                       const std::function<bool()>& keepGoing) {
  TaskReport report = {std::move(tasks)};
  std::ranges::sort(report.tasks);
  report.scores.resize(report.tasks.size());
  const Effort effort =
      engine.search({plan, length, report.tasks, report.scores, onSolution, keepGoing});
  report.probes = effort.probes;
  report.finished = effort.finished;
  return report;
}

// Far more threads than the machine has cores would only keep each other from seeing a time limit.
Workers::Workers(unsigned cores)
    : cores_(static_cast<int>(
          std::min(cores, 4 * std::max(std::thread::hardware_concurrency(), 2U)))) {}

void Workers::share(const std::function<void()>& lead, const Assistance& assist) {
  std::atomic<bool> isOver = false;
  Helpers helpers([&] { isOver = true; });
  for (int free = cores_ - busy_; free > 0; --free) {
    const bool started = helpers.start([&] {
      const Core core(*this);
      assist([&] { return !isOver && busy_ <= cores_; });
    });
    if (!started) break;
  }
  lead();
  isOver = true;
  helpers.join();
}

void Workers::help(Round& round, const SearchClock& clock, std::atomic<int>& starting) {
  try {
    const Core core(*this);
    --starting;
    const std::function<bool()> keepGoing = [&] {
      if (!clock.keepGoing()) round.close();
      return !round.isClosed();
    };
    while (busy_ <= cores_ && core.workOn(round, keepGoing)) {
    }
  } catch (...) {
    round.close();  // Its tasks will never be reported.
    throw;
  }
}

bool Workers::Core::workOn(Round& round, const std::function<bool()>& keepGoing) const {
  // Each piece ends with batches that are not full, so it should be large; but every core should
  // get several.
  constexpr double kSmallestPiece = 2e4;
  constexpr double kLargestPiece = 3e5;
  constexpr double kPiecesForEachCore = 16;
  std::vector<std::uint32_t> tasks =
      round.claim(std::clamp(round.expectedProbes() / kPiecesForEachCore / workers_.cores_,
                             kSmallestPiece, kLargestPiece));
  if (tasks.empty()) return false;
  round.addReport(searchTasks(
      round.engine(), round.plan(), round.length(), std::move(tasks),
      [&](const Path& solution, std::uint32_t task) { round.addSolution(solution, task); },
      keepGoing));
  return true;
}

void Workers::Core::complete(Round& round, const SearchClock& clock,
                             const std::function<void()>& report) {
  std::atomic<int> starting = 0;
  Helpers helpers([&] { round.close(); });
  const Offer offer(workers_.remote_, round);
  const std::function<bool()> supervise = [&] {
    report();
    if (!clock.keepGoing()) round.close();
    while (workers_.busy_ + starting < workers_.cores_ && round.hasUnclaimedTasks()) {
      ++starting;
      if (!helpers.start([&] { workers_.help(round, clock, starting); })) break;
    }
    return !round.isClosed();
  };
  while (workOn(round, supervise) && supervise()) {
  }
  while (!round.waitUntilOver(std::chrono::milliseconds(10))) supervise();
  helpers.join();
}

}  // namespace cubestar

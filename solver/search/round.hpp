// The ledger of one round, the search for solutions of one length: which tasks are handed out,
// which are done, and what they found. Any number of workers may use it at once.
#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <vector>

#include "solver/search/engine.hpp"

namespace cubestar {

/// Takes a solution, and says whether more are wanted.
using PathSink = std::function<bool(const Path&)>;

/// What a worker tells of the tasks that it claimed.
struct TaskReport {
  std::vector<std::uint32_t> tasks;
  std::vector<std::uint32_t> scores;  ///< For each of `tasks`.
  std::uint64_t probes = 0;
  bool finished = false;  ///< If not, nothing has been proved of the tasks.
};

class Round {
 public:
  struct Setup {
    std::shared_ptr<const Plan> plan;
    int length = 0;
    double expectedProbes = 0;
    std::vector<std::uint32_t> scores;  ///< Of each task in the round before, if known.
    std::vector<bool> ruledOut;         ///< Tasks already proved to hold no solution, if any.
  };

  /// `sink` is called by one thread at a time, and never once the round is closed. It and the
  /// search must outlive the round.
  Round(const Search& search, const Setup& setup, const PathSink& sink);

  [[nodiscard]] Engine& engine() const { return engine_; }
  [[nodiscard]] const Plan& plan() const { return *plan_; }
  [[nodiscard]] int length() const { return length_; }
  [[nodiscard]] double expectedProbes() const { return expectedProbes_; }

  /// The most promising tasks that are left, worth about so many probes. Empty if there are none.
  std::vector<std::uint32_t> claim(double probes);
  void addSolution(const Path& solution, std::uint32_t task);
  void addReport(const TaskReport& report);

  /// Ends the round early. Workers should drop what they are doing.
  void close();
  [[nodiscard]] bool isClosed() const { return closed_.load(std::memory_order_relaxed); }
  [[nodiscard]] bool hasUnclaimedTasks() const;
  /// Whether, within the time, the round is closed or every task is finished.
  bool waitUntilOver(std::chrono::milliseconds patience) const;

  struct Tally {
    bool finished;          ///< Every task has been searched to its end.
    double share;           ///< Of the whole round, that is done.
    double inheritedShare;  ///< The part of that which was done before this round began.
    std::uint64_t probes;
  };

  [[nodiscard]] Tally tally() const;
  [[nodiscard]] std::vector<bool> tasksRuledOut() const;
  [[nodiscard]] std::vector<std::uint32_t> scores() const;

 private:
  enum class State : std::uint8_t { Open, HasSolution, RuledOut };

  Engine& engine_;
  const std::shared_ptr<const Plan> plan_;
  const int length_;
  const double expectedProbes_;
  const PathSink& sink_;
  std::vector<std::uint32_t> order_;

  std::atomic<bool> closed_ = false;
  mutable std::mutex mutex_;
  mutable std::condition_variable over_;
  std::size_t claimed_ = 0;
  std::size_t finished_ = 0;
  std::vector<State> states_;
  std::vector<std::uint32_t> scores_;
  std::uint64_t probes_ = 0;
};

}  // namespace cubestar

// The threads and kernels that all calls to one solver share.
#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <mutex>
#include <vector>

#include "solver/search/kernel.hpp"
#include "solver/search/round.hpp"

namespace cubestar {

/// Workers beyond this process. From `offer` until `withdraw` returns they may claim a round's
/// tasks and report on them; if they cannot report on one that they claimed, they must close the
/// round.
class Outsiders {
 public:
  virtual ~Outsiders() = default;
  virtual void offer(Round& round) = 0;
  virtual void withdraw(Round& round) noexcept = 0;
};

/// Each call works on its own thread. A long round also starts threads for the cores that no call
/// is using, and gives them up when other calls come. So a batch runs a cube a core, and its last
/// hard cube gets them all.
class Workers {
 public:
  Workers(const Heuristics& heuristics, unsigned cores);

  /// Offers them every round that is long enough to share. No search may be running.
  void shareWith(Outsiders& outsiders) { outsiders_ = &outsiders; }

  /// A thread's hold on a core and a kernel.
  class Seat {
   public:
    /// Takes a core even if none is free.
    explicit Seat(Workers& workers);
    Seat(const Seat&) = delete;
    Seat& operator=(const Seat&) = delete;
    ~Seat();

    /// Searches some of a plan's tasks, in any order.
    Report search(const Plan& plan, int length, std::vector<std::uint32_t> tasks,
                  const std::function<void(const Moves&, std::uint32_t task)>& onSolution,
                  const std::function<bool()>& keepGoing);

    /// Works until the round is over, with whatever help can be had. `keepGoing` is asked often,
    /// and only on this thread; if it says no or throws, the round is closed.
    void complete(Round& round, const std::function<bool()>& keepGoing);

    /// Claims, searches and reports a piece of the round. False if none was left.
    bool workOn(Round& round, const std::function<bool()>& keepGoing);

   private:
    Workers& workers_;
    std::unique_ptr<Kernel> kernel_;
  };

 private:
  void help(Round& round, std::atomic<int>& starting);

  const Heuristics& heuristics_;
  const int cores_;
  Outsiders* outsiders_ = nullptr;
  std::atomic<int> busy_ = 0;
  std::mutex mutex_;
  std::vector<std::unique_ptr<Kernel>> idleKernels_;
};

}  // namespace cubestar

// The threads that all calls to one solver share.
#pragma once

#include <atomic>
#include <functional>
#include <vector>

#include "solver/search/round.hpp"
#include "solver/search/search_clock.hpp"

namespace cubestar {

/// Workers beyond this process. From `offer` until `withdraw` returns they may claim a round's
/// tasks and report on them; if they cannot report on one that they claimed, they must close the
/// round.
class RemoteWorkers {
 public:
  virtual ~RemoteWorkers() = default;
  virtual void offer(Round& round) = 0;
  virtual void withdraw(Round& round) noexcept = 0;
};

/// Has the engine search some of a plan's tasks, given in any order.
TaskReport searchTasks(Engine& engine, const Plan& plan, int length,
                       std::vector<std::uint32_t> tasks,
                       const std::function<void(const Path&, std::uint32_t task)>& onSolution,
                       const std::function<bool()>& keepGoing);

/// Each call works on its own thread. A long round also starts threads for the cores that no call
/// is using, and gives them up when other calls come. So a batch runs a cube a core, and its last
/// hard cube gets them all.
class Workers {
 public:
  explicit Workers(unsigned cores);

  [[nodiscard]] unsigned cores() const { return cores_; }
  /// Offers them every round that is long enough to share. No search may be running.
  void shareWith(RemoteWorkers& remote) { remote_ = &remote; }

  /// It works for as long as the function that it is given says so.
  using Assistance = std::function<void(const std::function<bool()>& isWanted)>;
  /// Runs `lead` on this thread, which must hold a core, and meanwhile `assist` on each free one.
  void share(const std::function<void()>& lead, const Assistance& assist);

  /// A thread's hold on a core.
  class Core {
   public:
    /// Takes one even if none is free.
    explicit Core(Workers& workers) : workers_(workers) { ++workers.busy_; }
    Core(const Core&) = delete;
    Core& operator=(const Core&) = delete;
    ~Core() { --workers_.busy_; }

    /// Works until the round is over, with whatever help can be had. `report` is called often, and
    /// only on this thread. If it throws, or the clock says so, the round is closed.
    void complete(Round& round, const SearchClock& clock, const std::function<void()>& report);

    /// Claims, searches and reports a piece of the round. False if none was left.
    bool workOn(Round& round, const std::function<bool()>& keepGoing) const;

   private:
    Workers& workers_;
  };

 private:
  void help(Round& round, const SearchClock& clock, std::atomic<int>& starting);

  const int cores_;
  RemoteWorkers* remote_ = nullptr;
  std::atomic<int> busy_ = 0;
};

}  // namespace cubestar

// Limits how many cubes the coordinator searches at once: one for each of its cores.
#pragma once

#include <condition_variable>
#include <cstdint>
#include <mutex>
#include <set>
#include <stop_token>

namespace cubestar::mpi {

/// A semaphore that serves its waiters in order of arrival.
class FairSemaphore {
 public:
  explicit FairSemaphore(unsigned count) : free_(count) {}

  /// Holds at most one of the permits, and gives it back at the end of the scope.
  class Permit {
   public:
    explicit Permit(FairSemaphore& semaphore) : semaphore_(semaphore) {}
    Permit(const Permit&) = delete;
    Permit& operator=(const Permit&) = delete;
    ~Permit() { release(); }

    /// Takes a permit only if nobody has to wait for it.
    bool tryTake() {
      const std::scoped_lock lock(semaphore_.mutex_);
      held_ = semaphore_.free_ > semaphore_.queue_.size();
      if (held_) --semaphore_.free_;
      return held_;
    }

    /// Returns with no permit if `stop` ends the wait.
    void take(const std::stop_token& stop) {
      std::unique_lock lock(semaphore_.mutex_);
      const std::uint64_t ticket = semaphore_.nextTicket_++;
      semaphore_.queue_.insert(ticket);
      held_ = semaphore_.changed_.wait(
          lock, stop, [&] { return semaphore_.free_ > 0 && *semaphore_.queue_.begin() == ticket; });
      semaphore_.queue_.erase(ticket);
      if (held_) --semaphore_.free_;
      semaphore_.changed_.notify_all();
    }

    void release() {
      if (!held_) return;
      held_ = false;
      const std::scoped_lock lock(semaphore_.mutex_);
      ++semaphore_.free_;
      semaphore_.changed_.notify_all();
    }

   private:
    FairSemaphore& semaphore_;
    bool held_ = false;
  };

 private:
  std::mutex mutex_;
  std::condition_variable_any changed_;
  unsigned free_;
  std::uint64_t nextTicket_ = 0;
  std::set<std::uint64_t> queue_;
};

}  // namespace cubestar::mpi

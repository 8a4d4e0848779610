// Limits how many cubes the coordinator searches at once.
#pragma once

#include <condition_variable>
#include <cstdint>
#include <mutex>
#include <set>
#include <stop_token>

namespace cubestar::mpi {

/// A semaphore that serves its waiters in order of arrival.
class Places {
 public:
  explicit Places(unsigned count) : free_(count) {}

  /// A hold on at most one place, given up at the end of the scope.
  class Hold {
   public:
    explicit Hold(Places& places) : places_(places) {}
    Hold(const Hold&) = delete;
    Hold& operator=(const Hold&) = delete;
    ~Hold() { release(); }

    /// Takes a place only if nobody has to wait for it.
    bool tryTake() {
      const std::scoped_lock lock(places_.mutex_);
      held_ = places_.free_ > places_.queue_.size();
      if (held_) --places_.free_;
      return held_;
    }

    /// Returns with no place if `stop` ends the wait.
    void take(const std::stop_token& stop) {
      std::unique_lock lock(places_.mutex_);
      const std::uint64_t ticket = places_.nextTicket_++;
      places_.queue_.insert(ticket);
      held_ = places_.changed_.wait(
          lock, stop, [&] { return places_.free_ > 0 && *places_.queue_.begin() == ticket; });
      places_.queue_.erase(ticket);
      if (held_) --places_.free_;
      places_.changed_.notify_all();
    }

    void release() {
      if (!held_) return;
      held_ = false;
      const std::scoped_lock lock(places_.mutex_);
      ++places_.free_;
      places_.changed_.notify_all();
    }

   private:
    Places& places_;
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

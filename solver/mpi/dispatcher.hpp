// The coordinator's view of the other ranks: what each has been given, and what it gets next.
#pragma once

#include <deque>
#include <exception>
#include <future>
#include <map>
#include <set>
#include <stop_token>

#include "solver/mpi/mailbox.hpp"
#include "solver/mpi/world.hpp"
#include "solver/search/workers.hpp"

namespace cubestar::mpi {

/// A thread of another rank that has no whole cube gets tasks of the oldest round on offer.
/// Any number of threads may use this at once.
class Dispatcher : public RemoteWorkers {
 public:
  using OnNotice = std::function<void(std::string_view)>;

  Dispatcher(const World& world, OnNotice onNotice);
  /// Stops the other ranks.
  ~Dispatcher() override;

  /// Has every rank open its databases, and returns how many threads they have in all.
  unsigned open(const Open& request, unsigned ownThreads);

  /// Has an idle thread search the cube. Nothing if none is idle, or if `stop` ends the wait.
  std::optional<CubeDone> search(CubeOrder order, const std::stop_token& stop);

  void offer(Round& round) override;
  void withdraw(Round& round) noexcept override;

  /// Throws if a rank has failed. Rounds were closed then, so their results must not be used.
  void requireSound() const;

 private:
  struct Rank {
    int threads = 0;
    int cubes = 0;
    int assignments = 0;
  };

  /// Some tasks that a rank holds.
  struct Assignment {
    int rank;
    Round* round;  ///< Null once it is withdrawn.
  };

  void receive(int sender, Message& message);
  void take(int sender, const Ready& ready);
  void take(int sender, const Notice& notice);
  void take(int sender, const Failure& failure);
  void take(int sender, CubeDone& done);
  void take(int sender, const Found& found);
  void take(int sender, const TasksDone& done);
  void take(int sender, const Bye& bye);

  /// False if the rank has enough, or there is nothing to give.
  bool assignTasks(int rank);
  [[nodiscard]] double assignmentSize(const Round& round) const;
  void trace(int rank, std::string_view event);
  void fail(const std::exception_ptr& failure);

  const int size_;
  const OnNotice onNotice_;
  const bool traces_;
  mutable std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<Rank> ranks_;
  std::deque<int> idle_;  // For each thread that has no cube, its rank.
  int ready_ = 1;
  int finished_ = 1;
  unsigned ownThreads_ = 0;
  unsigned otherThreads_ = 0;
  OrderId nextId_ = 0;
  std::map<OrderId, std::promise<CubeDone>> cubes_;
  std::map<OrderId, Assignment> assignments_;
  std::vector<Round*> rounds_;  // The oldest first.
  std::set<std::string> traced_;
  std::exception_ptr failure_;
  Mailbox mailbox_;
};

}  // namespace cubestar::mpi

#include "solver/mpi/dispatcher.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/system/environment.hpp"

namespace cubestar::mpi {
namespace {

/// One to search and one in hand, so that no thread waits for a message.
constexpr int kAssignmentsPerThread = 2;
constexpr std::chrono::milliseconds kPatienceAfterStop{100};

}  // namespace

Dispatcher::Dispatcher(const World& world, OnNotice onNotice)
    : size_(world.size),
      onNotice_(std::move(onNotice)),
      traces_(!environmentVariable("CUBESTAR_MPI_TRACE").empty()),
      ranks_(size_),
      mailbox_([this](int sender, Message& message) { receive(sender, message); }) {}

Dispatcher::~Dispatcher() {
  std::unique_lock lock(mutex_);
  for (int rank = 1; rank < size_; ++rank) mailbox_.send(rank, Quit());
  changed_.wait(lock, [&] { return finished_ == size_; });
}

unsigned Dispatcher::open(const Open& request, unsigned ownThreads) {
  std::unique_lock lock(mutex_);
  ownThreads_ = ownThreads;
  for (int rank = 1; rank < size_; ++rank) mailbox_.send(rank, request);
  changed_.wait(lock, [&] { return ready_ == size_ || failure_; });
  if (failure_) std::rethrow_exception(failure_);
  // Rank by rank in turn, so that a few cubes are spread over all machines.
  for (int thread = 0; idle_.size() < otherThreads_; ++thread) {
    for (int rank = 1; rank < size_; ++rank) {
      if (thread < ranks_[rank].threads) idle_.push_back(rank);
    }
  }
  return otherThreads_;
}

std::optional<CubeDone> Dispatcher::search(CubeOrder order, const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  if (failure_) std::rethrow_exception(failure_);
  if (idle_.empty()) return std::nullopt;
  const int rank = idle_.front();
  idle_.pop_front();
  ++ranks_[rank].cubes;
  const OrderId id = order.id = nextId_++;
  std::future<CubeDone> done = cubes_[id].get_future();
  lock.unlock();

  mailbox_.send(rank, order);
  const std::stop_callback cancel(stop, [&] { mailbox_.send(rank, Cancel{id}); });
  // The reply to a Cancel has a checkpoint worth a short wait. But the rank may be dead.
  for (bool stopped = false; !stopped;) {
    stopped = stop.stop_requested();
    if (done.wait_for(kPatienceAfterStop) == std::future_status::ready) return done.get();
  }
  return std::nullopt;
}

void Dispatcher::offer(Round& round) {
  const std::scoped_lock lock(mutex_);
  if (failure_) round.close();
  rounds_.push_back(&round);
  for (bool assigned = true; assigned;) {
    assigned = false;
    for (int rank = 1; rank < size_; ++rank) assigned = assignTasks(rank) || assigned;
  }
}

void Dispatcher::withdraw(Round& round) noexcept {
  const std::scoped_lock lock(mutex_);
  std::erase(rounds_, &round);
  for (auto& [id, assignment] : assignments_) {
    if (assignment.round != &round) continue;
    assignment.round = nullptr;
    mailbox_.send(assignment.rank, Cancel{id});
  }
}

void Dispatcher::requireSound() const {
  const std::scoped_lock lock(mutex_);
  if (failure_) std::rethrow_exception(failure_);
}

/// In probes; 0 if the coordinator's own threads would finish before a reply could come.
double Dispatcher::assignmentSize(const Round& round) const {
  constexpr double kProbesInRoundTrip = 3e5;
  constexpr double kLargest = 3e7;
  const double done = round.expectedProbes() * round.tally().share;
  const double left = round.expectedProbes() - done;
  if (left < kProbesInRoundTrip * ownThreads_) return 0;
  const double threads = ownThreads_ + otherThreads_;
  // Assignments start small, so that the most promising tasks are all searched first. But the more
  // threads there are, the longer each must keep quiet, or the coordinator could not answer all.
  const double worthAMessage = std::max(1e6, 1e4 * threads);
  const double size = std::max(worthAMessage, std::min(done / (64 * threads), kLargest));
  // Towards the end they shrink, so that all threads finish together.
  return std::max(kProbesInRoundTrip, std::min(size, left / (4 * threads)));
}

bool Dispatcher::assignTasks(int rank) {
  Rank& state = ranks_[rank];
  if (state.assignments >= kAssignmentsPerThread * (state.threads - state.cubes)) return false;
  for (Round* round : rounds_) {
    std::vector<std::uint32_t> tasks = round->claim(assignmentSize(*round));
    if (tasks.empty()) continue;
    const Plan& plan = round->plan();
    assignments_[nextId_] = {rank, round};
    ++state.assignments;
    mailbox_.send(
        rank, TasksOrder{nextId_++, plan.problem().question(), round->engine().method(), plan.cut(),
                         plan.fingerprint(), round->length(), std::move(tasks)});
    return true;
  }
  return false;
}

/// Tells the user of the first event of each kind from each rank.
void Dispatcher::trace(int rank, std::string_view event) {
  if (!traces_) return;
  const auto [line, isNew] = traced_.insert(fmt::format("rank {} {}", rank, event));
  if (isNew) onNotice_(*line);
}

void Dispatcher::fail(const std::exception_ptr& failure) {
  if (failure_) return;
  failure_ = failure;
  for (Round* round : rounds_) round->close();
  for (auto& [id, cube] : cubes_) cube.set_exception(failure_);
  cubes_.clear();
  changed_.notify_all();
}

void Dispatcher::receive(int sender, Message& message) {
  const std::scoped_lock lock(mutex_);
  try {
    std::visit(
        [&, this](auto& content) {
          if constexpr (requires { this->take(sender, content); }) {
            this->take(sender, content);
          } else {
            throw Error("the coordinator was sent an order: a fault in cubestar");
          }
        },
        message);
    while (assignTasks(sender)) {
    }
  } catch (const std::exception&) {
    fail(std::current_exception());
  }
}

void Dispatcher::take(int sender, const Ready& ready) {
  ranks_[sender].threads = static_cast<int>(ready.threads);
  otherThreads_ += ready.threads;
  ++ready_;
  changed_.notify_all();
}

void Dispatcher::take(int /*sender*/, const Notice& notice) { onNotice_(notice.text); }

void Dispatcher::take(int /*sender*/, const Failure& failure) {
  fail(std::make_exception_ptr(Error(failure.text)));
}

void Dispatcher::take(int sender, CubeDone& done) {
  trace(sender, done.result.status == Status::Timeout ? "ran out of time" : "answered a cube");
  --ranks_[sender].cubes;
  idle_.push_back(sender);
  if (auto cube = cubes_.extract(done.id)) cube.mapped().set_value(std::move(done));
}

void Dispatcher::take(int /*sender*/, const Found& found) {
  // The round's sink replays the solution.
  if (Round* round = assignments_.at(found.id).round)
    round->addSolution(found.solution, found.task);
}

void Dispatcher::take(int sender, const TasksDone& done) {
  trace(sender, "searched some tasks");
  if (Round* round = assignments_.at(done.id).round) round->addReport(done.report);
  assignments_.erase(done.id);
  --ranks_[sender].assignments;
}

void Dispatcher::take(int /*sender*/, const Bye& /*bye*/) {
  ++finished_;
  changed_.notify_all();
}

}  // namespace cubestar::mpi

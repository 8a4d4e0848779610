// Carries messages between ranks, on the one thread that calls MPI.
#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

#include "solver/mpi/messages.hpp"

namespace cubestar::mpi {

/// MPI's blocking calls spin, which would take a core from the search. So the thread polls, and
/// sleeps for longer the longer it has been quiet. Messages to one rank arrive in order.
class Mailbox {
 public:
  /// Runs on the mailbox's thread, and should be quick. What it throws aborts the job.
  using Receiver = std::function<void(int sender, Message& message)>;

  explicit Mailbox(Receiver receiver);
  Mailbox(const Mailbox&) = delete;
  Mailbox& operator=(const Mailbox&) = delete;
  /// Waits until all that was sent has been received.
  ~Mailbox();

  /// Never waits.
  void send(int rank, Message message);

  /// Waits while many messages are on their way, so that a slow receiver slows the sender down.
  void awaitRoom();

 private:
  struct Outgoing {
    int rank;
    std::vector<std::byte> bytes;
  };

  void run();

  const Receiver receiver_;
  std::mutex mutex_;
  std::condition_variable hasOutgoing_;
  std::condition_variable hasRoom_;
  std::vector<Outgoing> outbox_;
  std::size_t undelivered_ = 0;
  bool closing_ = false;
  std::thread thread_;
};

}  // namespace cubestar::mpi

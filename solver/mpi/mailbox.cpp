#include "solver/mpi/mailbox.hpp"

#include <mpi.h>

#include <algorithm>
#include <chrono>
#include <list>
#include <utility>

#include "common/cli/exit_code.hpp"
#include "solver/mpi/world.hpp"

namespace cubestar::mpi {
namespace {

constexpr std::chrono::microseconds kShortestPause{50};
constexpr std::chrono::microseconds kLongestPause{1000};
constexpr std::size_t kMostUndelivered = 4096;
constexpr std::size_t kMostReceivedAtOnce = 256;
constexpr int kTag = 0;

/// A message that MPI is reading or writing.
struct Transfer {
  int rank;
  std::vector<std::byte> bytes;
  MPI_Request request = MPI_REQUEST_NULL;

  bool isDone() {
    int done = 0;
    MPI_Test(&request, &done, MPI_STATUS_IGNORE);
    return done != 0;
  }
};

/// A send of this kind is done only when the receiver has taken it.
void startSending(Transfer& transfer) {
  MPI_Issend(transfer.bytes.data(), static_cast<int>(transfer.bytes.size()), MPI_BYTE,
             transfer.rank, kTag, MPI_COMM_WORLD, &transfer.request);
}

/// False if no message has come.
bool startReceiving(std::list<Transfer>& transfers) {
  int found = 0;
  MPI_Message message = MPI_MESSAGE_NULL;
  MPI_Status status;
  // Open MPI looks first and reads the network afterwards, so only a second probe sees the news.
  for (int probe = 0; probe < 2 && found == 0; ++probe) {
    MPI_Improbe(MPI_ANY_SOURCE, kTag, MPI_COMM_WORLD, &found, &message, &status);
  }
  if (found == 0) return false;
  int size = 0;
  MPI_Get_count(&status, MPI_BYTE, &size);
  transfers.push_back({status.MPI_SOURCE, std::vector<std::byte>(size)});
  MPI_Imrecv(transfers.back().bytes.data(), size, MPI_BYTE, &message, &transfers.back().request);
  return true;
}

/// Passes on the messages that have come whole, in order. False if nothing has changed.
bool receive(std::list<Transfer>& transfers, const Mailbox::Receiver& receiver) {
  bool changed = false;
  while (transfers.size() < kMostReceivedAtOnce && startReceiving(transfers)) changed = true;
  for (; !transfers.empty() && transfers.front().isDone(); transfers.pop_front()) {
    Message message = decode(transfers.front().bytes);
    receiver(transfers.front().rank, message);
    changed = true;
  }
  return changed;
}

}  // namespace

Mailbox::Mailbox(Receiver receiver) : receiver_(std::move(receiver)) {
  thread_ = std::thread([this] {
    try {
      run();
    } catch (const std::exception& error) {
      abortJob(cli::messageOf(error));
    }
  });
}

Mailbox::~Mailbox() {
  {
    const std::scoped_lock lock(mutex_);
    closing_ = true;
  }
  hasOutgoing_.notify_one();
  thread_.join();
}

void Mailbox::send(int rank, Message message) {
  Outgoing outgoing = {rank, encode(std::move(message))};
  {
    const std::scoped_lock lock(mutex_);
    outbox_.push_back(std::move(outgoing));
    ++undelivered_;
  }
  hasOutgoing_.notify_one();
}

void Mailbox::awaitRoom() {
  std::unique_lock lock(mutex_);
  hasRoom_.wait(lock, [&] { return undelivered_ < kMostUndelivered; });
}

void Mailbox::run() {
  std::vector<Outgoing> toSend;
  std::list<Transfer> sending;
  std::list<Transfer> receiving;
  std::chrono::microseconds pause = kShortestPause;
  while (true) {
    for (Outgoing& outgoing : toSend) {
      sending.push_back({outgoing.rank, std::move(outgoing.bytes)});
      startSending(sending.back());
    }
    const bool received = receive(receiving, receiver_);
    std::size_t delivered = 0;
    for (; !sending.empty() && sending.front().isDone(); sending.pop_front()) ++delivered;
    pause = received || !toSend.empty() ? kShortestPause : std::min(2 * pause, kLongestPause);

    std::unique_lock lock(mutex_);
    undelivered_ -= delivered;
    if (delivered > 0) hasRoom_.notify_all();
    if (closing_ && undelivered_ == 0) return;
    if (!received) hasOutgoing_.wait_for(lock, pause, [&] { return !outbox_.empty(); });
    toSend = std::exchange(outbox_, {});
  }
}

}  // namespace cubestar::mpi

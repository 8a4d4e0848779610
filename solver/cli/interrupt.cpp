#include "solver/cli/interrupt.hpp"

#include <pthread.h>

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include "common/system/environment.hpp"
#include "common/system/fields.hpp"

namespace cubestar::cli {
namespace {

/// By default enough to stop every search and sync a file. It runs out when, say, a pager does not
/// read.
std::chrono::milliseconds grace() {
  constexpr std::chrono::milliseconds kUsual{800};
  constexpr std::uint64_t kMostSeconds = 86'400;
  const auto seconds = leadingNumber(environmentVariable("CUBESTAR_STOP_SECONDS"));
  return seconds ? std::chrono::seconds(std::min(*seconds, kMostSeconds)) : kUsual;
}

sigset_t endingSignals() {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGINT);
  sigaddset(&signals, SIGTERM);
  return signals;
}

}  // namespace

Interrupt::Interrupt() {
  const sigset_t signals = endingSignals();
  pthread_sigmask(SIG_BLOCK, &signals, &maskBefore_);
  watcher_ = std::thread(&Interrupt::watch, this);
}

Interrupt::~Interrupt() {
  closing_.set_value();
  pthread_kill(watcher_.native_handle(), SIGINT);  // Only to end its wait.
  watcher_.join();
  pthread_sigmask(SIG_SETMASK, &maskBefore_, nullptr);
}

std::stop_token Interrupt::defer() {
  deferred_ = true;
  return stop_.get_token();
}

void Interrupt::watch() {
  const sigset_t signals = endingSignals();
  int signal = 0;
  sigwait(&signals, &signal);
  signal_ = signal;
  stop_.request_stop();
  const auto patience = deferred_ ? grace() : std::chrono::milliseconds(0);
  if (closed_.wait_for(patience) == std::future_status::timeout) {
    std::_Exit(static_cast<int>(exitCode()));
  }
}

}  // namespace cubestar::cli

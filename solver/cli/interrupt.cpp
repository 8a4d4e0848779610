#include "solver/cli/interrupt.hpp"

#include <pthread.h>
#include <unistd.h>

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

bool isIgnored(int signal) {
  struct sigaction action {};
  return sigaction(signal, nullptr, &action) == 0 && action.sa_handler == SIG_IGN;
}

sigset_t setOf(const std::vector<int>& signals) {
  sigset_t set;
  sigemptyset(&set);
  for (const int signal : signals) sigaddset(&set, signal);
  return set;
}

[[noreturn]] void dieOf(int signal) {
  const sigset_t set = setOf({signal});
  std::signal(signal, SIG_DFL);
  pthread_sigmask(SIG_UNBLOCK, &set, nullptr);
  std::raise(signal);
  // The first process of a container is immune to its own signals.
  std::_Exit(static_cast<int>(exitCodeOfSignal(signal)));
}

}  // namespace

Interrupt::Interrupt() : watched_{SIGINT, SIGTERM} {
  std::erase_if(watched_, isIgnored);
  const sigset_t signals = setOf(watched_);
  pthread_sigmask(SIG_BLOCK, &signals, &maskBefore_);
  if (!watched_.empty()) watcher_ = std::thread(&Interrupt::watch, this);
}

Interrupt::~Interrupt() {
  if (watched_.empty()) return;
  closing_.set_value();
  pthread_kill(watcher_.native_handle(), watched_.front());  // Only to end its wait.
  watcher_.join();
  if (signal_ != 0) dieOf(signal_);
  pthread_sigmask(SIG_SETMASK, &maskBefore_, nullptr);
}

std::stop_token Interrupt::defer() {
  deferred_ = true;
  return stop_.get_token();
}

void Interrupt::watch() {
  const sigset_t signals = setOf(watched_);
  siginfo_t received{};
  TEMP_FAILURE_RETRY(sigwaitinfo(&signals, &received));
  const auto closesWithin = [&](std::chrono::milliseconds time) {
    return closed_.wait_for(time) == std::future_status::ready;
  };
  if (received.si_pid == getpid() && closesWithin({})) return;
  signal_ = received.si_signo;
  stop_.request_stop();
  if (!deferred_ || !closesWithin(grace())) dieOf(signal_);
}

}  // namespace cubestar::cli

// Ctrl-C, and the SIGTERM with which a scheduler ends a job.
#pragma once

#include <atomic>
#include <csignal>
#include <future>
#include <stop_token>
#include <thread>
#include <vector>

#include "common/cli/exit_code.hpp"

namespace cubestar::cli {

/// The exit code that a shell reports for a process that this signal ended.
constexpr ExitCode exitCodeOfSignal(int signal) { return static_cast<ExitCode>(128 + signal); }

/// Has the process die of SIGINT or SIGTERM, whatever it is doing, but lets it save its work first.
/// A shell goes on with its loop if a command merely exits. A signal that was ignored stays so.
/// Make one at the start of `main`, before any thread: threads inherit its signal mask.
class Interrupt {
 public:
  Interrupt();
  Interrupt(const Interrupt&) = delete;
  Interrupt& operator=(const Interrupt&) = delete;
  /// Does not return if a signal has come.
  ~Interrupt();

  /// From now on a signal first stops this token, and leaves most of a second to save the work.
  std::stop_token defer();

  /// For the signal that stopped the token.
  [[nodiscard]] ExitCode exitCode() const { return exitCodeOfSignal(signal_); }

 private:
  void watch();

  std::vector<int> watched_;
  sigset_t maskBefore_{};
  std::stop_source stop_;
  std::atomic<bool> deferred_ = false;
  std::atomic<int> signal_ = 0;
  std::promise<void> closing_;
  std::future<void> closed_ = closing_.get_future();
  std::thread watcher_;
};

}  // namespace cubestar::cli

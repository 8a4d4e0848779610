// Ctrl-C, and the SIGTERM with which a scheduler ends a job.
#pragma once

#include <atomic>
#include <csignal>
#include <future>
#include <stop_token>
#include <thread>

#include "common/cli/exit_code.hpp"

namespace cubestar::cli {

/// The exit code that a shell reports for a process that this signal ended.
constexpr ExitCode exitCodeOfSignal(int signal) { return static_cast<ExitCode>(128 + signal); }

/// Ends the process with 130 on SIGINT and 143 on SIGTERM, whatever it is doing.
/// Make one at the start of `main`, before any thread: threads inherit its signal mask.
class Interrupt {
 public:
  Interrupt();
  Interrupt(const Interrupt&) = delete;
  Interrupt& operator=(const Interrupt&) = delete;
  ~Interrupt();

  /// From now on a signal first stops this token, and leaves most of a second to save the work.
  std::stop_token defer();

  /// For the signal that stopped the token.
  [[nodiscard]] ExitCode exitCode() const { return exitCodeOfSignal(signal_); }

 private:
  void watch();

  sigset_t maskBefore_{};
  std::stop_source stop_;
  std::atomic<bool> deferred_ = false;
  std::atomic<int> signal_ = 0;
  std::promise<void> closing_;
  std::future<void> closed_ = closing_.get_future();
  std::thread watcher_;
};

}  // namespace cubestar::cli

// Runs part of a test in a forked child, which may crash or hang without harm to the other tests.
#pragma once

#include <hwy/base.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <exception>
#include <functional>

namespace cubestar {

/// A sanitizer's own locks and threads do not survive a `fork` from a process with several threads.
#if HWY_IS_ASAN || HWY_IS_TSAN || defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
inline constexpr bool kIsSanitized = true;
#else
inline constexpr bool kIsSanitized = false;
#endif

/// What `work` returns, 99 if it throws, or 128 and the number of the signal that ends it.
inline int exitCodeOfChild(const std::function<int()>& work) {
  const pid_t child = fork();
  if (child == 0) {
    const rlimit noCore{};
    setrlimit(RLIMIT_CORE, &noCore);
    alarm(120);
    try {
      _exit(work());
    } catch (const std::exception&) {
      _exit(99);
    }
  }
  int status = 0;
  waitpid(child, &status, 0);
  return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

}  // namespace cubestar

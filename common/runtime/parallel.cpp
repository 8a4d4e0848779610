#include "common/runtime/parallel.hpp"

#include <exception>
#include <mutex>
#include <string>
#include <system_error>
#include <thread>
#include <vector>

#include "cubestar/types.hpp"

namespace cubestar {

void runOnThreads(unsigned threads, const std::function<void()>& work) {
  std::mutex mutex;
  std::exception_ptr firstError;
  const auto guardedWork = [&] {
    try {
      work();
    } catch (...) {
      const std::lock_guard lock(mutex);
      if (!firstError) firstError = std::current_exception();
    }
  };

  std::vector<std::jthread> others;
  try {
    while (others.size() + 1 < threads) others.emplace_back(guardedWork);
  } catch (const std::system_error& error) {
    throw SystemError("cannot start " + std::to_string(threads) + " threads: " + error.what());
  }
  guardedWork();
  others.clear();
  if (firstError) std::rethrow_exception(firstError);
}

}  // namespace cubestar

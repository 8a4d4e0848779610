#include "common/runtime/parallel.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <atomic>
#include <mutex>
#include <thread>
#include <vector>

#include "cubestar/types.hpp"

namespace cubestar {
namespace {

TEST_CASE("parallel: the work runs once on each thread, the caller among them") {
  for (const unsigned threads : {0U, 1U, 4U}) {
    std::mutex mutex;
    std::vector<std::thread::id> ids;
    runOnThreads(threads, [&] {
      const std::lock_guard lock(mutex);
      ids.push_back(std::this_thread::get_id());
    });
    CHECK(ids.size() == std::max(threads, 1U));
    CHECK(std::ranges::count(ids, std::this_thread::get_id()) == 1);
  }
}

TEST_CASE("parallel: an exception on any thread reaches the caller, after all have ended") {
  const auto caller = std::this_thread::get_id();
  for (const bool onCaller : {true, false}) {
    std::atomic<int> calls = 0;
    const auto work = [&] {
      ++calls;
      if ((std::this_thread::get_id() == caller) == onCaller) throw InputError("from the work");
    };
    CHECK_THROWS_WITH_AS(runOnThreads(3, work), "from the work", InputError);
    CHECK(calls == 3);
  }
}

}  // namespace
}  // namespace cubestar

#include "solver/cli/batch/window.hpp"

#include <doctest/doctest.h>

#include <thread>

namespace cubestar::cli {
namespace {

using namespace std::chrono_literals;

std::string drain(Window& window) {
  std::string text;
  Window::Ready ready;
  while (window.collect(ready, 1h)) {  // A lost wake-up hangs, and is not hidden by a time-out.
    text += ready.text;
    window.release(ready);
  }
  return text;
}

TEST_CASE("threads: results leave the window in input order, whole, for any size of ring") {
  constexpr std::uint64_t kEntries = 3000;
  const auto resultOf = [](std::uint64_t number) {
    return std::string(number % 97 == 0 ? 100'000 : 1, 'x') + std::to_string(number);
  };
  std::string expected;
  for (std::uint64_t number = 0; number < kEntries; ++number) expected += resultOf(number);

  for (const std::size_t capacity : {1, 7, 4096}) {
    Window window(capacity);
    std::vector<std::jthread> threads;
    threads.emplace_back([&] {
      for (std::uint64_t number = 0; number < kEntries && window.awaitRoom(); ++number) {
        window.push({number + 1, resultOf(number)});
      }
      window.endInput();
    });
    for (int i = 0; i < 4; ++i) {
      threads.emplace_back([&] {
        Entry entry;
        while (const auto number = window.take(entry)) {
          const std::size_t part = *number % 3 == 0 ? 2 : 0;
          if (part > 0) window.stream(*number, entry.text.substr(0, part));
          window.finish(*number, entry.text.substr(part), {});
        }
      });
    }
    CHECK((drain(window) == expected));
  }
}

TEST_CASE("threads: a list of any size passes through the window in small pieces") {
  Window window(2);
  window.push({1});
  window.push({2});
  window.endInput();
  const std::string piece(50'000, 'x');
  const auto list = [&] {
    Entry entry;
    const std::uint64_t number = *window.take(entry);
    for (int i = 0; i < 600; ++i) window.stream(number, piece);
    window.finish(number, {}, {});
  };
  const std::jthread first(list);
  const std::jthread second(list);

  std::size_t total = 0;
  std::size_t largest = 0;
  Window::Ready ready;
  while (window.collect(ready, 1h)) {
    total += ready.text.size();
    largest = std::max(largest, ready.text.size());
    window.release(ready);
  }
  CHECK(total == 60'000'000);
  CHECK(largest < 5'000'000);
}

TEST_CASE("window: closing gives out no more entries, but keeps those under way") {
  Window window(2);
  window.push({1});
  window.push({2});
  Entry entry;
  REQUIRE(window.take(entry) == 0);
  window.close();
  CHECK_FALSE(window.awaitRoom());
  CHECK_FALSE(window.take(entry));
  window.finish(0, "one", {});
  CHECK(drain(window) == "one");
}

}  // namespace
}  // namespace cubestar::cli

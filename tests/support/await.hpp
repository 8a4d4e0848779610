// For events that no descriptor announces, such as a change to a file.
#pragma once

#include <chrono>
#include <functional>
#include <stdexcept>
#include <thread>

namespace cubestar {

/// Returns once `holds` is true, and throws if that takes five minutes.
inline void awaitCondition(const std::function<bool()>& holds) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(5);
  while (!holds()) {
    if (std::chrono::steady_clock::now() > deadline) throw std::runtime_error("waited in vain");
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
}

}  // namespace cubestar

// Working space that is costly to make, kept for the next search that needs some.
#pragma once

#include <memory>
#include <mutex>
#include <vector>

namespace cubestar {

template <class Item>
class Pool {
 public:
  /// Calls `use` with an idle item, or else with a new one from `make`.
  auto lend(const auto& make, const auto& use) {
    std::unique_ptr<Item> item;
    if (const std::scoped_lock lock(mutex_); !idle_.empty()) {
      item = std::move(idle_.back());
      idle_.pop_back();
    }
    if (!item) item = make();
    auto result = use(*item);
    const std::scoped_lock lock(mutex_);
    idle_.push_back(std::move(item));
    return result;
  }

 private:
  std::mutex mutex_;
  std::vector<std::unique_ptr<Item>> idle_;
};

}  // namespace cubestar

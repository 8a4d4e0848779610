// The forks that wait to be expanded: a stack for each number of moves left after their turn.
#pragma once

#include <algorithm>
#include <bit>
#include <span>
#include <vector>

#include "solver/search/node.hpp"

namespace cubestar {

class ForkStacks {
 public:
  static constexpr int kBatchSize = 8;

  [[nodiscard]] bool empty() const { return occupied_ == 0; }

  [[nodiscard]] bool hasFullBatch() const { return full_ != 0; }

  void clear() {
    for (; !empty(); occupied_ &= occupied_ - 1) stacks_[std::countr_zero(occupied_)].size = 0;
    full_ = 0;
  }

  /// A place for the caller to fill.
  Fork& push(int left) {
    Stack& stack = stacks_[left];
    if (stack.size == stack.forks.size()) stack.forks.resize(2 * stack.size + kBatchSize);
    occupied_ |= bit(left);
    full_ |= stack.size + 1 >= kBatchSize ? bit(left) : 0;
    return stack.forks[stack.size++];
  }

  /// The deepest stack that holds a full batch, which keeps the stacks small. Failing that the
  /// shallowest, which refills the others.
  [[nodiscard]] int nextToServe() const {
    return full_ != 0 ? std::countr_zero(full_) : 63 - std::countl_zero(occupied_);
  }

  /// Up to a batch of forks, valid until the next push.
  std::span<const Fork> pop(int left) {
    Stack& stack = stacks_[left];
    const std::size_t count = std::min<std::size_t>(stack.size, kBatchSize);
    stack.size -= count;
    if (stack.size < kBatchSize) full_ &= ~bit(left);
    if (stack.size == 0) occupied_ &= ~bit(left);
    return {&stack.forks[stack.size], count};
  }

 private:
  struct Stack {
    std::vector<Fork> forks;
    std::size_t size = 0;
  };

  static_assert(kLongestSolution < 64, "a bit for each stack");
  static std::uint64_t bit(int left) { return std::uint64_t{1} << left; }

  std::array<Stack, kLongestSolution> stacks_;
  std::uint64_t occupied_ = 0;
  std::uint64_t full_ = 0;
};

}  // namespace cubestar

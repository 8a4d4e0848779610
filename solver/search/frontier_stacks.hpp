// The nodes that wait to be expanded: a stack for each length that is left after their next step.
// Nodes of one stack probe one level of a database, so they can do so in a batch.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace cubestar {

template <class Node, std::size_t BatchSize>
class FrontierStacks {
 public:
  /// Empties them, for lengths up to `longest`.
  void reset(int longest) {
    while (!empty()) pop(nextToServe());
    words_ = longest / kWordBits + 1;
    if (std::ssize(stacks_) <= longest) stacks_.resize(longest + 1);
  }

  [[nodiscard]] bool empty() const { return lowestOf(occupied_) < 0; }
  [[nodiscard]] bool hasFullBatch() const { return lowestOf(full_) >= 0; }

  /// A place for the caller to fill.
  Node& push(unsigned left) {
    Stack& stack = stacks_[left];
    if (stack.size == stack.nodes.size()) stack.nodes.resize(2 * stack.size + BatchSize);
    occupied_[left / kWordBits] |= bit(left);
    full_[left / kWordBits] |= stack.size + 1 >= BatchSize ? bit(left) : 0;
    return stack.nodes[stack.size++];
  }

  /// The deepest stack that holds a full batch, which keeps the stacks small. Failing that the
  /// shallowest, which refills the others.
  [[nodiscard]] int nextToServe() const {
    if (const int deepest = lowestOf(full_); deepest >= 0) return deepest;
    int word = words_ - 1;
    while (occupied_[word] == 0) --word;
    return word * kWordBits + static_cast<int>(std::bit_width(occupied_[word])) - 1;
  }

  /// Up to a batch of nodes, valid until the next push to their stack.
  std::span<const Node> pop(unsigned left) {
    Stack& stack = stacks_[left];
    const std::size_t count = std::min(stack.size, BatchSize);
    stack.size -= count;
    if (stack.size < BatchSize) full_[left / kWordBits] &= ~bit(left);
    if (stack.size == 0) occupied_[left / kWordBits] &= ~bit(left);
    return {&stack.nodes[stack.size], count};
  }

 private:
  struct Stack {
    std::vector<Node> nodes;
    std::size_t size = 0;
  };

  static constexpr int kWordBits = 64;
  using Bits = std::array<std::uint64_t, 9>;  // A bit for each length of any metric.

  static std::uint64_t bit(unsigned left) { return std::uint64_t{1} << left % kWordBits; }

  [[nodiscard]] int lowestOf(const Bits& bits) const {
    for (int word = 0; word < words_; ++word) {
      if (bits[word] != 0) return word * kWordBits + std::countr_zero(bits[word]);
    }
    return -1;
  }

  std::vector<Stack> stacks_;
  int words_ = 0;
  Bits occupied_{};
  Bits full_{};
};

}  // namespace cubestar

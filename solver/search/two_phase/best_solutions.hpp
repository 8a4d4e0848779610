// The cheapest solutions that have been found so far.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <limits>
#include <mutex>
#include <set>
#include <utility>
#include <vector>

#include "solver/search/two_phase/primitives.hpp"

namespace cubestar::two_phase {

struct Solution {
  int cost = 0;
  std::vector<AxialMove> moves;  ///< No two neighbours are on the same axis.
  std::uint32_t before = 0;      ///< Which of the question's free sequences comes first.

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the implied 0 for a pointer
  friend auto operator<=>(const Solution&, const Solution&) = default;
};

/// Any number of threads may use it at once.
class BestSolutions {
 public:
  static constexpr int kNone = std::numeric_limits<int>::max();
  /// Replaces moves by the one form that stands for all that are to count as the same.
  using Canonical = std::function<void(std::vector<AxialMove>&)>;

  /// Keeps up to `count` different solutions, none of which costs more than `limit`.
  BestSolutions(const Costs& costs, std::uint64_t count, int limit, Canonical canonical = {})
      : costs_(costs), count_(count), canonical_(std::move(canonical)), limit_(limit) {}

  /// Neighbours on one axis are merged, and cost what the merged turn does.
  void offer(const std::vector<AxialMove>& moves, std::uint32_t before);

  /// The most that a solution may cost and still be kept.
  [[nodiscard]] int limit() const { return limit_.load(std::memory_order_relaxed); }
  /// Whether it has all `count`, and none costs more than this.
  [[nodiscard]] bool isFullWithin(int cost) const { return isFull_ && limit() < cost; }
  /// The cost of the best, or kNone.
  [[nodiscard]] int leastCost() const { return leastCost_; }
  /// There must be one.
  [[nodiscard]] Solution best() const;
  /// The cheapest first.
  [[nodiscard]] std::vector<Solution> all() const;

 private:
  Costs costs_;
  std::uint64_t count_;
  Canonical canonical_;
  std::atomic<int> limit_;
  std::atomic<int> leastCost_ = kNone;
  std::atomic<bool> isFull_ = false;
  mutable std::mutex mutex_;
  std::set<Solution> solutions_;
};

}  // namespace cubestar::two_phase

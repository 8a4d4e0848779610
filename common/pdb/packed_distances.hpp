// Distances at four bits an entry, the even entry in the low half of its byte. An entry counts in
// the cost of a quarter turn, rounded down, so that any costs fit.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "cubestar/types.hpp"

namespace cubestar {

/// An entry with this value stands for any greater distance too.
inline constexpr int kGreatestPackedDistance = 15;

/// A view: the data must outlive it.
class PackedDistances {
 public:
  void prefetch(std::uint32_t index) const { __builtin_prefetch(data_ + index / 2); }

  [[nodiscard]] int bound(std::uint32_t index) const {
    return (std::to_integer<int>(data_[index / 2]) >> index % 2 * 4 & 15) * unit_;
  }

 protected:
  PackedDistances(std::span<const std::byte> data, std::uint64_t bytes, Metric metric)
      : data_(data.data()), unit_(metric.quarterCost()) {
    if (data.size() != bytes) throw DatabaseError("a table of distances has the wrong size");
  }

 private:
  const std::byte* data_;
  int unit_;
};

}  // namespace cubestar

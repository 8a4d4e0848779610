// Sets the bits of keys in the levels of a pattern database, from many threads.
//
// Writes scattered over gigabytes would each miss the TLB and each need an atomic operation. So a
// thread sorts its writes by region, and makes a bucket of them at a time under the region's lock.
#pragma once

#include <array>
#include <atomic>
#include <memory>
#include <mutex>
#include <span>
#include <vector>

#include "common/pdb/filter_level.hpp"

namespace cubestar {

struct FilterWrite {
  std::uint32_t wordInRegion;
  std::uint16_t tag;
  std::uint8_t level;
  std::uint8_t distance;
};

/// The database under construction, and the buckets of up to `writers` writers.
struct FilterRegions {
  static constexpr std::size_t kCount = 1024;

  FilterRegions(std::vector<FilterLevel> filters, std::span<std::byte> data, unsigned writers);

  std::vector<FilterLevel> levels;
  std::span<std::uint64_t> words;
  int wordBits;  // A region has two to this power of words.
  std::size_t bucketSize;
  std::vector<std::mutex> locks;
  std::unique_ptr<FilterWrite[]> buckets;
  std::atomic<std::size_t> writersMade = 0;
};

/// One thread's writes. Only after `finish` are they all in the database.
class FilterWriter {
 public:
  explicit FilterWriter(FilterRegions& regions);

  /// Marks keys of one distance in every level that holds them.
  void mark(std::span<const std::uint64_t> keys, int distance);
  void finish();

 private:
  void flush(std::size_t region);

  FilterRegions& regions_;
  FilterWrite* buckets_;
  std::array<std::uint32_t, FilterRegions::kCount> sizes_{};
};

}  // namespace cubestar

// Sets the bits of keys in a joint database, from many threads.
//
// Writes scattered over gigabytes would each miss the TLB and each need an atomic operation. So a
// thread sorts its writes by region, and makes a bucket of them at a time under the region's lock.
#pragma once

#include <array>
#include <atomic>
#include <mutex>
#include <span>
#include <vector>

#include "common/pdb/joint_level.hpp"
#include "common/system/mapping.hpp"

namespace cubestar {

struct JointWrite {
  std::uint32_t wordInRegion;
  std::uint16_t tag;
  std::uint8_t level;
  std::uint8_t distance;
};

/// The database under construction, and the buckets of up to `writers` writers.
struct JointRegions {
  static constexpr std::size_t kCount = 1024;

  JointRegions(const Layout& layout, std::span<std::byte> data, unsigned writers);

  std::vector<JointLevel> levels;
  std::span<std::uint64_t> words;
  int wordBits;  // A region has two to this power of words.
  std::size_t bucketSize;
  std::vector<std::mutex> locks;
  Mapping buckets;
  std::atomic<std::size_t> writersMade = 0;
};

/// One thread's writes. Only after `finish` are they all in the database.
class JointWriter {
 public:
  explicit JointWriter(JointRegions& regions);

  /// Marks keys of one distance in every level that holds them.
  void mark(std::span<const std::uint64_t> keys, int distance);
  void finish();

 private:
  void flush(std::size_t region);

  JointRegions& regions_;
  JointWrite* buckets_;
  std::array<std::uint32_t, JointRegions::kCount> sizes_{};
};

}  // namespace cubestar

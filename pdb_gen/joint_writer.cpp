#include "pdb_gen/joint_writer.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace cubestar {
namespace {

constexpr std::size_t kWritesPerLine = 8;
constexpr std::size_t kFetchAhead = 48;

/// Fuller buckets are faster. Together they take a thirty-second of the database, up to 64 MB.
std::size_t bucketSizeFor(std::size_t words, unsigned writers) {
  constexpr std::size_t kMostWrites = 8'000'000;
  constexpr std::size_t kLeastBucket = 32;
  return std::max(std::min(words / 32, kMostWrites) / JointRegions::kCount / writers, kLeastBucket);
}

}  // namespace

JointRegions::JointRegions(const Layout& layout, std::span<std::byte> data, unsigned writers)
    : levels(levelsOf(layout)),
      words(reinterpret_cast<std::uint64_t*>(data.data()), data.size() / sizeof(std::uint64_t)),
      wordBits(static_cast<int>(std::bit_width(words.size() / kCount))),
      bucketSize(bucketSizeFor(words.size(), writers)),
      locks(kCount),
      buckets((writers * kCount * bucketSize + kWritesPerLine) * sizeof(JointWrite)) {}

JointWriter::JointWriter(JointRegions& regions)
    : regions_(regions),
      buckets_(reinterpret_cast<JointWrite*>(regions.buckets.bytes().data()) +
               regions.writersMade++ * JointRegions::kCount * regions.bucketSize) {}

void JointWriter::mark(std::span<const std::uint64_t> keys, int distance) {
  // Copies, which the compiler need not read again after each write.
  const int wordBits = regions_.wordBits;
  const std::size_t bucketSize = regions_.bucketSize;
  JointWrite* const buckets = buckets_;
  for (const JointLevel level : std::span(regions_.levels).subspan(distance)) {
    for (const std::uint64_t key : keys) {
      const JointLevel::Slot slot = level.slotOf(key);
      const std::size_t region = slot.word >> wordBits;
      const std::size_t place = sizes_[region]++;
      JointWrite* const write = buckets + region * bucketSize + place;
      *write = {static_cast<std::uint32_t>(slot.word - (region << wordBits)), slot.tag,
                static_cast<std::uint8_t>(level.distance()), static_cast<std::uint8_t>(distance)};
      __builtin_prefetch(write + kWritesPerLine, 1);
      if (place + 1 == bucketSize) flush(region);
    }
  }
}

void JointWriter::finish() {
  for (std::size_t region = 0; region < JointRegions::kCount; ++region) {
    if (sizes_[region] > 0) flush(region);
  }
}

void JointWriter::flush(std::size_t region) {
  const std::span writes(buckets_ + region * regions_.bucketSize, std::exchange(sizes_[region], 0));
  const std::span words = regions_.words.subspan(region << regions_.wordBits);
  const std::span levels(regions_.levels);
  const auto fetch = [&](std::size_t i) {
    if (i < writes.size()) __builtin_prefetch(&words[writes[i].wordInRegion], 1);
  };

  const std::scoped_lock lock(regions_.locks[region]);
  for (std::size_t i = 0; i < kFetchAhead; ++i) fetch(i);
  for (std::size_t i = 0; i < writes.size(); ++i) {
    fetch(i + kFetchAhead);
    const JointWrite& write = writes[i];
    words[write.wordInRegion] |= levels[write.level].bitsFor(write.distance, write.tag);
  }
}

}  // namespace cubestar

#include "common/pdb/filter_writer.hpp"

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
  return std::max(std::min(words / 32, kMostWrites) / FilterRegions::kCount / writers,
                  kLeastBucket);
}

}  // namespace

FilterRegions::FilterRegions(std::vector<FilterLevel> filters, std::span<std::byte> data,
                             unsigned writers)
    : levels(std::move(filters)),
      words(reinterpret_cast<std::uint64_t*>(data.data()), data.size() / sizeof(std::uint64_t)),
      wordBits(static_cast<int>(std::bit_width(words.size() / kCount))),
      bucketSize(bucketSizeFor(words.size(), writers)),
      locks(kCount),
      buckets(std::make_unique_for_overwrite<FilterWrite[]>(writers * kCount * bucketSize +
                                                            kWritesPerLine)) {}

FilterWriter::FilterWriter(FilterRegions& regions)
    : regions_(regions),
      buckets_(regions.buckets.get() +
               regions.writersMade++ * FilterRegions::kCount * regions.bucketSize) {}

void FilterWriter::mark(std::span<const std::uint64_t> keys, int distance) {
  // Copies, which the compiler need not read again after each write.
  const int wordBits = regions_.wordBits;
  const std::size_t bucketSize = regions_.bucketSize;
  FilterWrite* const buckets = buckets_;
  for (std::size_t number = 0; number < regions_.levels.size(); ++number) {
    const FilterLevel level = regions_.levels[number];
    if (level.distance() < distance) continue;
    for (const std::uint64_t key : keys) {
      const FilterLevel::Slot slot = level.slotOf(key);
      const std::size_t region = slot.word >> wordBits;
      const std::size_t place = sizes_[region]++;
      FilterWrite* const write = buckets + region * bucketSize + place;
      *write = {static_cast<std::uint32_t>(slot.word - (region << wordBits)), slot.tag,
                static_cast<std::uint8_t>(number), static_cast<std::uint8_t>(distance)};
      __builtin_prefetch(write + kWritesPerLine, 1);
      if (place + 1 == bucketSize) flush(region);
    }
  }
}

void FilterWriter::finish() {
  for (std::size_t region = 0; region < FilterRegions::kCount; ++region) {
    if (sizes_[region] > 0) flush(region);
  }
}

void FilterWriter::flush(std::size_t region) {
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
    const FilterWrite& write = writes[i];
    words[write.wordInRegion] |= levels[write.level].bitsFor(write.distance, write.tag);
  }
}

}  // namespace cubestar

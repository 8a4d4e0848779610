#include "common/pdb/filter_level.hpp"

#include <algorithm>
#include <array>
#include <random>

namespace cubestar {
namespace {

constexpr int kMaskCount = 256;
constexpr int kNearerBits = 3;

using BitMasks = std::array<std::uint64_t, kMaskCount>;

/// Words with `bits` ones. Each holds the ones of its counterparts with fewer.
const BitMasks& bitMasksWith(int bits) {
  static const auto kBitMasks = [] {
    std::array<BitMasks, FilterLevel::kMostBitsPerKey + kNearerBits + 1> masks{};
    std::mt19937_64 random;  // NOLINT(cert-msc32-c,cert-msc51-cpp): the standard fixes its output
    for (std::size_t count = 1; count < masks.size(); ++count) {
      for (int i = 0; i < kMaskCount; ++i) {
        const std::uint64_t fewer = masks[count - 1][i];
        do {
          masks[count][i] = fewer | std::uint64_t{1} << random() % 64;
        } while (masks[count][i] == fewer);
      }
    }
    return masks;
  }();
  return kBitMasks[bits];
}

}  // namespace

FilterLevel::FilterLevel(int distance, int nearerDistance, std::uint64_t firstWord,
                         std::uint64_t words, int bitsPerKey)
    : distance_(distance),
      nearerDistance_(nearerDistance),
      firstWord_(firstWord),
      words_(words),
      within_(bitMasksWith(bitsPerKey).data()),
      nearer_(bitMasksWith(bitsPerKey + kNearerBits).data()) {}

// A Bloom filter errs least with about 0.6 bits set for each bit of room.
int FilterLevel::bestBitsPerKey(std::uint64_t words, std::uint64_t keys) {
  return static_cast<int>(
      std::clamp<std::uint64_t>(words * 64 * 6 / 10 / keys, 1, kMostBitsPerKey));
}

}  // namespace cubestar

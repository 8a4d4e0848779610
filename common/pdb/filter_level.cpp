#include "common/pdb/filter_level.hpp"

#include <algorithm>
#include <array>
#include <random>

namespace cubestar {
namespace {

constexpr int kPatternCount = 256;
constexpr int kNearerBits = 3;

using Patterns = std::array<std::uint64_t, kPatternCount>;

/// Words with `bits` ones. Each holds the ones of its counterparts with fewer.
const Patterns& patternsWith(int bits) {
  static const auto kPatterns = [] {
    std::array<Patterns, FilterLevel::kMostBitsPerKey + kNearerBits + 1> patterns{};
    std::mt19937_64 random;  // NOLINT(cert-msc32-c,cert-msc51-cpp): the standard fixes its output
    for (std::size_t count = 1; count < patterns.size(); ++count) {
      for (int i = 0; i < kPatternCount; ++i) {
        const std::uint64_t fewer = patterns[count - 1][i];
        do {
          patterns[count][i] = fewer | std::uint64_t{1} << random() % 64;
        } while (patterns[count][i] == fewer);
      }
    }
    return patterns;
  }();
  return kPatterns[bits];
}

}  // namespace

FilterLevel::FilterLevel(int distance, int nearerDistance, std::uint64_t firstWord,
                         std::uint64_t words, int bitsPerKey)
    : distance_(distance),
      nearerDistance_(nearerDistance),
      firstWord_(firstWord),
      words_(words),
      within_(patternsWith(bitsPerKey).data()),
      nearer_(patternsWith(bitsPerKey + kNearerBits).data()) {}

// A Bloom filter errs least with about 0.6 bits set for each bit of room.
int FilterLevel::bestBitsPerKey(std::uint64_t words, std::uint64_t keys) {
  return static_cast<int>(
      std::clamp<std::uint64_t>(words * 64 * 6 / 10 / keys, 1, kMostBitsPerKey));
}

}  // namespace cubestar

// All arithmetic here is in integers, as it fixes the bytes of the file on every machine.
#include "common/pdb/joint_level.hpp"

#include <algorithm>
#include <numeric>
#include <random>

namespace cubestar {
namespace {

constexpr int kPatternCount = 256;
constexpr int kNearerBits = 3;

using Patterns = std::array<std::uint64_t, kPatternCount>;

/// Words with `bits` ones. Each holds the ones of its counterparts with fewer.
const Patterns& patternsWith(int bits) {
  static const auto kPatterns = [] {
    std::array<Patterns, JointLevel::kMostBitsPerKey + kNearerBits + 1> patterns{};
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

/// About how many keys lie within a distance: measured at 8 moves, and growing geometrically.
std::uint64_t keysWithin(Metric metric, int distance) {
  const std::uint64_t tenthsOfGrowth = metric == Metric::Htm ? 125 : 92;
  std::uint64_t keys = metric == Metric::Htm ? 13'400'000 : 1'400'000;
  for (int d = 8; d < distance; ++d) keys = keys * tenthsOfGrowth / 10;
  for (int d = 8; d > distance; --d) keys = keys * 10 / tenthsOfGrowth;
  return std::max<std::uint64_t>(keys, 64);
}

// Room is measured in sixteenths of a bit for each key.
constexpr std::uint64_t kBit = 16;
constexpr std::uint64_t kAmpleRoom = 14 * kBit;      // More would save a lower level few probes.
constexpr std::uint64_t kLeastRoom = 11 * kBit / 8;  // With less, one level fewer does better.

/// The words of each level when the top one has `room`. Each below has four times that, up to
/// ample.
std::vector<std::uint64_t> wordsByLevel(Metric metric, int depth, std::uint64_t room) {
  std::vector<std::uint64_t> words(depth + 1);
  for (int distance = depth; distance >= 0; --distance) {
    words[distance] = keysWithin(metric, distance) * room / (64 * kBit) + 1;
    room = std::min(4 * room, kAmpleRoom);
  }
  return words;
}

std::uint64_t bytesFor(Metric metric, int depth, std::uint64_t room) {
  const std::vector<std::uint64_t> words = wordsByLevel(metric, depth, room);
  return std::reduce(words.begin(), words.end()) * sizeof(std::uint64_t);
}

}  // namespace

JointLevel::JointLevel(int distance, std::uint64_t firstWord, std::uint64_t words, int bitsPerKey)
    : distance_(distance),
      firstWord_(firstWord),
      words_(words),
      within_(patternsWith(bitsPerKey).data()),
      nearer_(patternsWith(bitsPerKey + kNearerBits).data()) {}

std::vector<JointLevel> levelsOf(const Layout& layout) {
  const int depth = static_cast<int>(layout.depth);
  std::uint64_t room = kAmpleRoom;
  while (room > 1 && bytesFor(layout.metric, depth, room) > layout.bytes) --room;
  std::vector<std::uint64_t> words = wordsByLevel(layout.metric, depth, room);
  words.back() = layout.bytes / sizeof(std::uint64_t) - std::reduce(words.begin(), words.end() - 1);

  std::vector<JointLevel> levels;
  std::uint64_t firstWord = 0;
  for (int distance = 0; distance <= depth; ++distance) {
    // A Bloom filter errs least with about 0.6 bits set for each bit of room.
    const std::uint64_t bits = words[distance] * 64 * 6 / 10 / keysWithin(layout.metric, distance);
    levels.emplace_back(distance, firstWord, words[distance],
                        std::clamp<std::uint64_t>(bits, 1, JointLevel::kMostBitsPerKey));
    firstWord += words[distance];
  }
  return levels;
}

std::uint32_t bestJointDepth(Metric metric, std::uint64_t bytes) {
  int depth = 0;
  while (bytesFor(metric, depth + 1, kLeastRoom) <= bytes) ++depth;
  return depth;
}

}  // namespace cubestar

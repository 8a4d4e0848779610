// A pattern database is a row of Bloom filters, its levels, each for one distance.
//
// A level holds every key within its distance of the goal. A key sets a few bits of one 64-bit
// word, so a probe is one read; a key that the level below holds too may set three more. Bits are
// only ever set, so a filter may take a far key for a near one but never the reverse: every size is
// admissible.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

#include "common/runtime/wide_product.hpp"

namespace cubestar {

class FilterLevel {
 public:
  /// Where a key's bits are: the word, and a tag that picks and rotates a bit mask within it.
  struct Slot {
    std::uint64_t word;
    std::uint16_t tag;
  };

  static constexpr int kMostBitsPerKey = 4;

  /// Keys within `nearerDistance` set the three more bits; with -1, none does.
  FilterLevel(int distance, int nearerDistance, std::uint64_t firstWord, std::uint64_t words,
              int bitsPerKey);

  static int bestBitsPerKey(std::uint64_t words, std::uint64_t keys);

  [[nodiscard]] int distance() const { return distance_; }
  [[nodiscard]] std::uint64_t endWord() const { return firstWord_ + words_; }

  [[nodiscard]] Slot slotOf(std::uint64_t key) const {
    const auto [high, low] = wideProduct(key, kGoldenRatio);
    const std::uint64_t hash = high ^ low;
    return {firstWord_ + wideProduct(hash, words_).high, static_cast<std::uint16_t>(hash)};
  }

  /// What a key at `distance`, this level's or less, sets in its word.
  [[nodiscard]] std::uint64_t bitsFor(int distance, std::uint16_t tag) const {
    return std::rotl((distance <= nearerDistance_ ? nearer_ : within_)[tag >> 8], tag);
  }

  /// False if the key is certainly farther than this level's distance.
  [[nodiscard]] bool admits(std::uint64_t word, std::uint16_t tag) const {
    return (within_[tag >> 8] & ~std::rotr(word, tag)) == 0;
  }

  /// A lower bound on the key's distance: past this level, past the one below, or else 0.
  [[nodiscard]] std::uint8_t bound(std::uint64_t word, std::uint16_t tag) const {
    const bool nearer = (nearer_[tag >> 8] & ~std::rotr(word, tag)) == 0;
    // Arithmetic in place of branches, which the processor could not predict.
    const int further = (distance_ - nearerDistance_) & -static_cast<int>(!admits(word, tag));
    return static_cast<std::uint8_t>((nearerDistance_ + 1 + further) & -static_cast<int>(!nearer));
  }

 private:
  static constexpr std::uint64_t kGoldenRatio = 0x9e3779b97f4a7c15;

  int distance_;
  int nearerDistance_;
  std::uint64_t firstWord_;
  std::size_t words_;
  const std::uint64_t* within_;  // 256 masks
  const std::uint64_t* nearer_;  // the same with three more bits
};

}  // namespace cubestar

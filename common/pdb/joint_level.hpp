// The joint database is a row of Bloom filters, one for each distance.
//
// Level t holds every key within t moves of solved. A key sets a few bits of one 64-bit word, so a
// probe is one read; a key within t - 1 moves sets three more. Bits are only ever set, so a filter
// may take a far key for a near one but never the reverse: every size is admissible.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "common/pdb/layout.hpp"

namespace cubestar {

class JointLevel {
 public:
  /// Where a key's bits are: the word, and a tag that picks and rotates a pattern within it.
  struct Slot {
    std::uint64_t word;
    std::uint16_t tag;
  };

  static constexpr int kMostBitsPerKey = 4;

  JointLevel(int distance, std::uint64_t firstWord, std::uint64_t words, int bitsPerKey);

  [[nodiscard]] int distance() const { return distance_; }

  [[nodiscard]] Slot slotOf(std::uint64_t key) const {
    const Wide product = Wide{key} * kGoldenRatio;
    const auto hash = static_cast<std::uint64_t>(product >> 64 ^ product);
    return {firstWord_ + static_cast<std::uint64_t>(Wide{hash} * words_ >> 64),
            static_cast<std::uint16_t>(hash)};
  }

  /// What a key at `distance`, this level's or less, sets in its word.
  [[nodiscard]] std::uint64_t bitsFor(int distance, std::uint16_t tag) const {
    return std::rotl((distance < distance_ ? nearer_ : within_)[tag >> 8], tag);
  }

  /// False if the key is certainly farther than this level's distance.
  [[nodiscard]] bool admits(std::uint64_t word, std::uint16_t tag) const {
    return (within_[tag >> 8] & ~std::rotr(word, tag)) == 0;
  }

  /// A lower bound on the key's distance: one more than this level's, the same, or 0 for "nearer".
  [[nodiscard]] std::uint8_t bound(std::uint64_t word, std::uint16_t tag) const {
    const bool nearer = (nearer_[tag >> 8] & ~std::rotr(word, tag)) == 0;
    return static_cast<std::uint8_t>((distance_ + static_cast<int>(!admits(word, tag))) *
                                     static_cast<int>(!nearer));
  }

 private:
  __extension__ using Wide = unsigned __int128;
  static constexpr std::uint64_t kGoldenRatio = 0x9e3779b97f4a7c15;

  int distance_;
  std::uint64_t firstWord_;
  std::uint64_t words_;
  const std::uint64_t* within_;  // 256 patterns
  const std::uint64_t* nearer_;  // the same with three more bits
};

/// How a joint database is cut into levels, from distance 0 to `layout.depth`. The near ones come
/// first, so that a short solve reads only the start of the file.
std::vector<JointLevel> levelsOf(const Layout& layout);

/// The depth that gives the fastest search in so many bytes.
std::uint32_t bestJointDepth(Metric metric, std::uint64_t bytes);

}  // namespace cubestar

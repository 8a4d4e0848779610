// What the kernel keeps while it waits for memory.
#pragma once

#include <cstdint>
#include <vector>

#include "solver/search/two_phase/primitives.hpp"

namespace cubestar::two_phase {

inline constexpr std::uint32_t kNoParent = ~0U;
inline constexpr std::uint8_t kNoPrimitive = 0xFF;

/// A head's last primitive, while the filter is being read.
struct Leaf {
  std::uint32_t key;
  std::uint16_t head;
  std::uint8_t primitive;
  std::uint8_t symmetry;
};

/// A position after a head, in either phase.
struct PhaseNode {
  Cube cube;
  std::uint32_t place;   ///< Its key in phase one, and its cell in phase two.
  std::uint32_t parent;  ///< The number of a node, or kNoParent.
  std::uint16_t head;
  std::int16_t cost;  ///< Of all moves so far.
  std::int16_t
      distance;  ///< In phase one, what its parent promised; in phase two, the most allowed.
  Primitives::State state;
  std::uint8_t primitive;  ///< The last. For the first node of phase two, the variant of the seam.
  std::uint8_t symmetry;
};

/// A growing array that leaves it to the caller to ask for room, once for many items.
template <class Item>
class Buffer {
 public:
  /// Returns where the next item goes.
  Item* roomFor(std::uint32_t more) {
    if (size + more > items_.size()) items_.resize(2 * (size + more));
    return items_.data() + size;
  }
  void endAt(const Item* end) { size = static_cast<std::uint32_t>(end - items_.data()); }
  Item& operator[](std::uint32_t index) { return items_[index]; }

  std::uint32_t size = 0;

 private:
  std::vector<Item> items_;
};

}  // namespace cubestar::two_phase

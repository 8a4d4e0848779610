// The tables of the two phases. Each holds all that lies within some distance of the phase's goal,
// its radius, which is as great as the size of the table allows.
//
// Both are hashed, and may now and then mistake one position for another. That costs a little time
// or a solution, but never gives a wrong one: only the solved cube itself ends a search.
#pragma once

#include <cstdint>
#include <cstring>
#include <memory>
#include <stop_token>
#include <string>

#include "common/pdb/table.hpp"
#include "solver/search/two_phase/corner_orders.hpp"
#include "solver/search/two_phase/coset_keys.hpp"

namespace cubestar::two_phase {

/// What is worked out from the costs alone, for tables of any size.
struct Phases {
  explicit Phases(const Costs& moveCosts);

  Costs costs;
  Primitives phaseOne;
  Primitives phaseTwo;
  std::vector<Seam> seams;
  CosetKeys keys;
  CornerOrders corners;
};

/// The cosets near H. A filter of one bit for each key turns most others away. Behind it is a hash
/// table with linear probing, whose entries lead to H without any search.
struct PhaseOneLayout {
  /// From the top: 12 bits of the key's hash, 7 for the distance plus one, and a bit for each
  /// primitive that begins a shortest way to H. An empty slot is 0.
  using Entry = std::uint64_t;
  static constexpr int kCheckShift = kMostPrimitives + 7;

  /// The largest with no more than so many entries.
  PhaseOneLayout(const Phases& phases, double mostEntries);

  static Entry entryOf(std::uint32_t key, int distance) {
    return hashOf(key) << 32 >> kCheckShift << kCheckShift | Entry{distance + 1U}
                                                                 << kMostPrimitives;
  }
  /// -1 for an empty slot.
  static int distanceOf(Entry entry) {
    return static_cast<int>(entry >> kMostPrimitives & 127) - 1;
  }
  static PrimitiveSet primitivesOf(Entry entry) {
    return entry & ((PrimitiveSet{1} << kMostPrimitives) - 1);
  }

  [[nodiscard]] std::uint32_t filterWordOf(std::uint32_t key) const {
    return key / 64 & (filterWords - 1);
  }
  /// Where the search for the key starts. Slots and the filter's words are numbered together.
  [[nodiscard]] std::uint32_t homeOf(std::uint32_t key) const {
    return filterWords + static_cast<std::uint32_t>((hashOf(key) >> 32) * slots >> 32);
  }
  /// The slot that has the key, or else the empty one in which it belongs.
  [[nodiscard]] std::uint32_t slotOf(std::uint32_t key, const Entry* words) const {
    std::uint32_t slot = homeOf(key);
    while (words[slot] != 0 && (words[slot] ^ entryOf(key, 0)) >> kCheckShift != 0) ++slot;
    return slot;
  }
  /// Some slots follow the last home, so that a search need not wrap round. The last stays empty.
  [[nodiscard]] std::uint32_t words() const { return filterWords + slots + 1024; }
  [[nodiscard]] std::uint64_t bytes() const { return std::uint64_t{words()} * sizeof(Entry); }

  int radius = 0;
  std::uint32_t filterWords;  ///< A power of two.
  std::uint32_t slots;

 private:
  static std::uint64_t hashOf(std::uint32_t key) {
    const std::uint64_t product = key * std::uint64_t{0x9E37'79B9'7F4A'7C15};
    return (product ^ product >> 32) * 0xD6E8'FEB8'6659'FD93;
  }
};

/// The members of H near the solved cube, each moved by a symmetry as its corners say. The first
/// byte is the radius, which is known only once the table is full. Each other byte is a cell, which
/// holds a mark for the nearest cube with its hash, or 0 if there is none.
struct PhaseTwoLayout {
  [[nodiscard]] std::uint32_t cellOf(const Cube& cube) const {
    std::array<std::uint64_t, 4> words{};
    std::memcpy(words.data(), cube.cubies.data(), sizeof(words));
    // Within H no piece is turned, so the corners fit between the first eight edges.
    const std::uint64_t product = (words[0] | words[2] << 4) * 0x9E37'79B9'7F4A'7C15 + words[1];
    const std::uint64_t hash = (product ^ product >> 32) * 0xD6E8'FEB8'6659'FD93;
    return 1 + static_cast<std::uint32_t>((hash >> 32) * (size - 1) >> 32);
  }
  /// An empty cell stands for a distance beyond any radius.
  static int distanceOf(std::uint8_t mark) { return 255 - mark; }
  static std::uint8_t markFor(int distance) { return static_cast<std::uint8_t>(255 - distance); }
  [[nodiscard]] std::uint64_t bytes() const { return size; }

  std::uint32_t size;
};

/// Each fills `layout.bytes()` of zeros, or throws StoppedError.
void generate(const Phases& phases, const PhaseOneLayout& layout, std::span<std::byte> bytes,
              const std::stop_token& stop);
void generate(const Phases& phases, const PhaseTwoLayout& layout, std::span<std::byte> bytes,
              const std::stop_token& stop);

/// All that a search needs, with H about the UD axis.
struct PhaseTables {
  std::shared_ptr<const Phases> phases;
  PhaseOneLayout phaseOne;
  PhaseTwoLayout phaseTwo;
  std::shared_ptr<const Table> cosets;   ///< As `phaseOne` lays them out.
  std::shared_ptr<const Table> members;  ///< As `phaseTwo` does.
};

}  // namespace cubestar::two_phase

// What the order of the corners says about a member of H.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>

#include "common/pdb/symmetry_classes.hpp"
#include "solver/search/two_phase/primitives.hpp"

namespace cubestar::two_phase {

class CornerOrders {
 public:
  struct Facts {
    std::uint8_t distance;  ///< What it costs to solve the corners alone, within H.
    std::uint8_t symmetry;  ///< One that takes the order to the representative of its class.
  };

  /// Within H no piece is turned, so the image of a cube is `before * cube * after`.
  struct Renaming {
    Cube before;
    Cube after;
  };

  /// Only the symmetries that keep the costs as they are can be used.
  CornerOrders(const Costs& costs, const Primitives& phaseTwo);

  /// The rank of the corners' order, from two small tables: one for each layer.
  [[nodiscard]] std::uint32_t rankOf(const Cube& cube) const {
    std::uint64_t bits = 0;
    std::memcpy(&bits, &cube.cubies[kCornerRow], sizeof(bits));
    bits = (bits | bits >> 5) & 0x003F'003F'003F'003F;
    bits |= bits >> 10;
    return upperRanks_[bits % kLayerCodes] + lowerRanks_[(bits >> 32) % kLayerCodes];
  }

  [[nodiscard]] Facts factsOf(const Cube& cube) const { return facts_[rankOf(cube)]; }
  /// A bit for each symmetry that takes the order to its representative.
  [[nodiscard]] std::uint32_t symmetriesFor(const Cube& cube) const {
    return allSymmetries_[rankOf(cube)];
  }
  [[nodiscard]] const Renaming& renaming(int symmetry) const { return renamings_[symmetry]; }

 private:
  static constexpr int kLayerCodes = 1 << 12;  // Four corners, of three bits each.

  void tabulateRanks();
  void tabulateSymmetries(const Costs& costs);
  void tabulateDistances(const Primitives& primitives);

  std::array<std::uint16_t, kLayerCodes> upperRanks_{};
  std::array<std::uint8_t, kLayerCodes> lowerRanks_{};
  std::array<Facts, kOrdersOfEight> facts_{};
  std::array<std::uint16_t, kOrdersOfEight> allSymmetries_{};
  std::array<Renaming, kUprightCount> renamings_;
};

}  // namespace cubestar::two_phase

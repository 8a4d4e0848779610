// Which positions a set of moves can reach, decided by a stabiliser chain (Sims).
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "common/cube/cube.hpp"
#include "common/cube/face_turn_set.hpp"

namespace cubestar {

class Subgroup {
 public:
  explicit Subgroup(FaceTurnSet moves);

  /// Whether the moves can make, and so solve, the cube.
  [[nodiscard]] bool contains(const Cube& cube) const { return containsFrom(0, cube); }

  /// For each place, the number of things that it can hold while all places before it are solved.
  /// Their product, which may not fit 64 bits, is the number of positions.
  [[nodiscard]] std::vector<int> orbitSizes() const;

 private:
  static constexpr int kPlaceCount = kEdgeCount + kCornerCount;
  static constexpr int kCubieByteCount = packCubie({kCornerCount - 1, 2}) + 1;

  /// The members that leave the places before one place solved.
  struct Level {
    std::vector<Cube> generators;
    /// For each cubie that they can bring to the place, one member that brings it, and its inverse.
    struct Carrier {
      Cube cube, inverse;
    };
    std::array<std::optional<Carrier>, kCubieByteCount> carriers;
  };

  [[nodiscard]] bool containsFrom(int place, Cube cube) const;
  void addGenerator(int place, const Cube& generator);
  void addMember(int place, const Cube& member);

  std::vector<Level> levels_;
};

}  // namespace cubestar

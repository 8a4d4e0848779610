// The exact number of moves that solves the corners, for all 88,179,840 of their states.
//
// A row is a symmetry class of permutations, and a column is the twist as it is after the symmetry
// that takes the permutation to the representative of its class.
#pragma once

#include "common/cube/coordinates.hpp"
#include "common/pdb/packed_distances.hpp"
#include "common/pdb/symmetry_classes.hpp"

namespace cubestar {

class CornerDatabase : public PackedDistances {
 public:
  static constexpr std::uint32_t kRows = 2768;
  static constexpr std::uint32_t kColumns = kTwistCount;
  static constexpr std::uint64_t kBytes = std::uint64_t{kRows} * kColumns / 2;

  /// Throws DatabaseError unless `data` has `kBytes` bytes.
  explicit CornerDatabase(std::span<const std::byte> data, Metric metric = {});

  [[nodiscard]] std::uint32_t index(const Cube& cube) const {
    return index(cornerCoordinatesOf(cube));
  }

  [[nodiscard]] std::uint32_t index(CornerCoordinates corners) const {
    const auto member = tables_->classes.memberOf(corners.permutation);
    return indexInRow(member.classIndex, corners, member.symmetry);
  }

  using PackedDistances::bound;
  [[nodiscard]] int bound(const Cube& cube) const { return bound(index(cube)); }

  /// The entry of the corners' image under a symmetry that takes them to the row's representative.
  [[nodiscard]] std::uint32_t indexInRow(std::uint32_t row, CornerCoordinates corners,
                                         int symmetry) const {
    return row * kColumns + tables_->twistImages[corners.twist][symmetry];
  }

  /// A state that has this index.
  [[nodiscard]] CornerCoordinates stateAt(std::uint32_t index) const {
    return {rows()[index / kColumns].representative, static_cast<Coordinate>(index % kColumns)};
  }

  [[nodiscard]] const std::vector<SymmetryClasses::Class>& rows() const {
    return tables_->classes.all();
  }

 private:
  struct Tables {
    Tables();
    SymmetryClasses classes;
    std::vector<SymmetryClasses::Images> twistImages;
  };

  const Tables* tables_;  // One for the process.
};

}  // namespace cubestar

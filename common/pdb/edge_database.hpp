// The exact number of moves that brings every edge to its place, flipped or not: all 12! states.
//
// A row is a symmetry class of the middle slice's coordinate. A column is the order of the other
// eight edges in the places left, after the symmetry that takes the slice to its representative.
#pragma once

#include "common/cube/coordinates.hpp"
#include "common/pdb/packed_distances.hpp"
#include "common/pdb/symmetry_classes.hpp"

namespace cubestar {

class EdgeDatabase : public PackedDistances {
 public:
  static constexpr std::uint32_t kRows = 788;
  static constexpr std::uint32_t kColumns = kOrdersOfEight;
  static constexpr std::uint64_t kBytes = std::uint64_t{kRows} * kColumns / 2;

  /// Throws DatabaseError unless `data` has `kBytes` bytes.
  explicit EdgeDatabase(std::span<const std::byte> data, Metric metric = {});

  [[nodiscard]] std::uint32_t index(const Cube& cube) const { return index(edgePlacesOf(cube)); }

  [[nodiscard]] std::uint32_t index(const EdgePlaces& places) const {
    const auto member = tables_->classes.memberOf(sliceCoordinateOf(places, Axis::UD));
    return indexInRow(member.classIndex, places, member.symmetry);
  }

  using PackedDistances::bound;
  [[nodiscard]] int bound(const Cube& cube) const { return bound(index(cube)); }

  /// The entry of the edges' image under a symmetry that takes them to the row's representative.
  [[nodiscard]] std::uint32_t indexInRow(std::uint32_t row, const EdgePlaces& places,
                                         int symmetry) const {
    const UprightSymmetry& motion = tables_->symmetries[symmetry];
    const auto placeOf = [&](int edge) { return motion.edgeTo[places[motion.edgeFrom[edge]]]; };
    return row * kColumns + rankOf<kOuterCount, kOuterCount>(placeOf, tables_->placesLeft[row]);
  }

  /// A state that has this index.
  [[nodiscard]] EdgePlaces stateAt(std::uint32_t index) const;

  [[nodiscard]] const std::vector<SymmetryClasses::Class>& rows() const {
    return tables_->classes.all();
  }

 private:
  static constexpr int kOuterCount = kEdgeCount - kSliceSize;
  static_assert(kSliceEdges[indexOf(Axis::UD)][0] == kOuterCount, "the middle slice comes last");

  struct Tables {
    Tables();
    UprightSymmetries symmetries;
    SymmetryClasses classes;
    std::vector<ValuePool> placesLeft;  // For each row: those that the middle slice is not in.
  };

  const Tables* tables_;  // One for the process.
};

}  // namespace cubestar

#include "common/pdb/edge_database.hpp"

#include <algorithm>

namespace cubestar {
namespace {

constexpr int kFirstMiddleEdge = kSliceEdges[indexOf(Axis::UD)][0];

SymmetryClasses::Images imagesOfSlice(Coordinate slice) {
  const auto places = withRank<kEdgeCount, kSliceSize>(slice);
  SymmetryClasses::Images images{};
  auto* image = images.data();
  for (const UprightSymmetry& symmetry : uprightSymmetries()) {
    *image++ = rankOf<kEdgeCount, kSliceSize>([&](int i) {
      return symmetry.edgeTo[places[symmetry.edgeFrom[kFirstMiddleEdge + i] - kFirstMiddleEdge]];
    });
  }
  return images;
}

}  // namespace

EdgeDatabase::Tables::Tables()
    : symmetries(uprightSymmetries()), classes(kSlicePlacesCount, imagesOfSlice) {
  for (const SymmetryClasses::Class& row : classes.all()) {
    ValuePool& pool = placesLeft.emplace_back();
    for (const int place : withRank<kEdgeCount, kSliceSize>(row.representative)) pool.take(place);
  }
}

EdgeDatabase::EdgeDatabase(std::span<const std::byte> data, Metric metric)
    : PackedDistances(data, kBytes, metric) {
  static const Tables kTables;
  tables_ = &kTables;
}

EdgePlaces EdgeDatabase::stateAt(std::uint32_t index) const {
  // The slice's rank and the column are the head and the tail of one rank of all twelve places.
  const std::uint32_t slice = rows()[index / kColumns].representative;
  const auto sliceFirst = withRank<kEdgeCount, kEdgeCount>(slice * kColumns + index % kColumns);
  EdgePlaces places{};
  std::ranges::rotate_copy(sliceFirst, sliceFirst.begin() + kSliceSize, places.begin());
  return places;
}

}  // namespace cubestar

#include "common/pdb/corner_database.hpp"

namespace cubestar {
namespace {

SymmetryClasses::Images imagesOfPermutation(Coordinate permutation) {
  const auto pieces = withRank<kCornerCount, kCornerCount>(permutation);
  SymmetryClasses::Images images{};
  auto* image = images.data();
  for (const UprightSymmetry& symmetry : uprightSymmetries()) {
    *image++ = rankOf<kCornerCount, kCornerCount>(
        [&](int place) { return symmetry.cornerTo[pieces[symmetry.cornerFrom[place]]]; });
  }
  return images;
}

/// U and D stickers stay such, so a twist goes with its place, and a mirror reverses it.
SymmetryClasses::Images imagesOfTwist(Coordinate twist) {
  const auto orientations = cornerOrientationsOf(twist);
  auto reversed = orientations;
  for (std::uint8_t& each : reversed) each = static_cast<std::uint8_t>((3 - each) % 3);
  SymmetryClasses::Images images{};
  auto* image = images.data();
  for (const UprightSymmetry& symmetry : uprightSymmetries()) {
    const auto& source = symmetry.mirror ? reversed : orientations;
    *image++ = orientationCoordinate<3, kCornerCount>(
        [&](int place) { return source[symmetry.cornerFrom[place]]; });
  }
  return images;
}

}  // namespace

CornerDatabase::Tables::Tables()
    : classes(kOrdersOfEight, imagesOfPermutation), twistImages(kTwistCount) {
  for (Coordinate twist = 0; twist < kTwistCount; ++twist)
    twistImages[twist] = imagesOfTwist(twist);
}

CornerDatabase::CornerDatabase(std::span<const std::byte> data, Metric metric)
    : PackedDistances(data, kBytes, metric) {
  static const Tables kTables;
  tables_ = &kTables;
}

}  // namespace cubestar

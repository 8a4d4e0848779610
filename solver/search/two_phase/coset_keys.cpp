#include "solver/search/two_phase/coset_keys.hpp"

#include <bit>

namespace cubestar::two_phase {
namespace {

constexpr int kFirstSliceEdge = kEdgeCount - kSliceSize;

Coset cosetOf(const Cube& cube) {
  Coset coset{};
  for (int i = 0; i < Coset::kCornerBits; ++i) {
    const int twist = cornerAt(cube, i).orientation;
    coset.twist |= (twist % 2 | twist / 2 << Coset::kCornerBits) << i;
  }
  for (int i = 0; i < Coset::kEdgeBits; ++i) {
    coset.flip |= edgeAt(cube, i).orientation << i;
    coset.slice |= static_cast<int>(edgeAt(cube, i).piece >= kFirstSliceEdge) << i;
  }
  return coset;
}

Coset cosetOfImage(const Cube& cube, const Symmetry& symmetry) {
  return cosetOf(withOtherFlips(symmetry(withOtherFlips(cube))));
}

Cube withTwist(Coordinate twist) {
  const auto orientations = cornerOrientationsOf(twist);
  Cube cube;
  for (int i = 0; i < kCornerCount; ++i) setCorner(cube, i, {i, orientations[i]});
  return cube;
}

Cube withFlip(Cube cube, std::uint32_t flip) {
  flip |= std::popcount(flip) % 2 << Coset::kEdgeBits;
  for (int i = 0; i < kEdgeCount; ++i) {
    setEdge(cube, i, {edgeAt(cube, i).piece, static_cast<int>(flip >> i & 1)});
  }
  return cube;
}

Cube withSliceAt(std::uint32_t places) {
  Cube cube;
  int inSlice = kFirstSliceEdge;
  int outside = 0;
  for (int i = 0; i < kEdgeCount; ++i) {
    setEdge(cube, i, {(places >> i & 1) != 0 ? inSlice++ : outside++, 0});
  }
  return cube;
}

}  // namespace

CosetKeys::CosetKeys(const Costs& costs, const Primitives& primitives) {
  // The identity stands in for each symmetry that cannot be used, so that all keep their numbers.
  std::vector<Symmetry> symmetries(kUprightCount);
  for (int i = 0; i < kUprightCount; ++i) {
    if (imageOf(costs, Symmetry::all()[i]) == costs) symmetries[i] = Symmetry::all()[i];
    for (std::size_t primitive = 0; primitive < primitives.all().size(); ++primitive) {
      const AxialMove image = cubestar::imageOf(primitives[primitive].move, symmetries[i]);
      preimages_[i][primitives.numberOf(image)] = static_cast<std::uint8_t>(primitive);
      inverseImages_[i][primitive] = static_cast<std::uint8_t>(primitives.numberOf(inverse(image)));
    }
  }
  tabulateTwists(symmetries);
  tabulateEdges(symmetries);
}

Cube CosetKeys::cubeOf(std::uint32_t key) const {
  Cube cube = withFlip(sliceCubes_[key / kFlipCount % kSliceCount], key % kFlipCount);
  const Cube& twisted = classes_[key / kKeysPerClass];
  for (int i = 0; i < kCornerCount; ++i) setCorner(cube, i, cornerAt(twisted, i));
  return cube;
}

void CosetKeys::tabulateTwists(const std::vector<Symmetry>& symmetries) {
  std::vector<SymmetryClasses::Images> images(kTwistCount);
  for (Coordinate twist = 0; twist < kTwistCount; ++twist) {
    for (int i = 0; i < kUprightCount; ++i) {
      images[twist][i] = cornerCoordinatesOf(symmetries[i](withTwist(twist))).twist;
    }
  }
  const SymmetryClasses classes(kTwistCount, [&](Coordinate twist) { return images[twist]; });
  for (const auto& each : classes.all()) classes_.push_back(withTwist(each.representative));

  for (Coordinate twist = 0; twist < kTwistCount; ++twist) {
    const std::uint32_t bits = cosetOf(withTwist(twist)).twist;
    twists_[bits] = classes.memberOf(twist);
    for (int i = 0; i < kUprightCount; ++i) {
      if (symmetries[i] == Symmetry::all()[i] &&
          images[twist][i] == classes.all()[twists_[bits].classIndex].representative) {
        allSymmetries_[bits] |= 1U << i;
      }
    }
  }
}

void CosetKeys::tabulateEdges(const std::vector<Symmetry>& symmetries) {
  std::vector<std::uint32_t> sliceNumbers(slices_.size());
  for (std::uint32_t places = 0; places < 1U << kEdgeCount; ++places) {
    if (std::popcount(places) != kSliceSize) continue;
    sliceNumbers[places % slices_.size()] = static_cast<std::uint32_t>(sliceCubes_.size());
    sliceCubes_.push_back(withSliceAt(places));
  }
  for (int i = 0; i < kUprightCount; ++i) {
    for (const Cube& cube : sliceCubes_) {
      const Coset image = cosetOfImage(cube, symmetries[i]);
      slices_[cosetOf(cube).slice][i] = sliceNumbers[image.slice] * kFlipCount + image.flip;
    }
    for (std::uint32_t flip = 0; flip < kFlipCount; ++flip) {
      flips_[flip][i] =
          static_cast<std::uint16_t>(cosetOfImage(withFlip({}, flip), symmetries[i]).flip);
    }
  }
}

}  // namespace cubestar::two_phase

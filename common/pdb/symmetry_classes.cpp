#include "common/pdb/symmetry_classes.hpp"

#include <algorithm>

#include "common/cube/symmetry.hpp"

namespace cubestar {
namespace {

UprightSymmetry uprightOf(const Symmetry& symmetry) {
  UprightSymmetry upright{};
  const Cube moved = symmetry.asCube();  // Of a mirror too, the permutation is right.
  for (std::uint8_t i = 0; i < kEdgeCount; ++i) {
    upright.edgeFrom[i] = static_cast<std::uint8_t>(edgeAt(moved, i).piece);
    upright.edgeTo[upright.edgeFrom[i]] = i;
  }
  for (std::uint8_t i = 0; i < kCornerCount; ++i) {
    upright.cornerFrom[i] = static_cast<std::uint8_t>(cornerAt(moved, i).piece);
    upright.cornerTo[upright.cornerFrom[i]] = i;
  }
  upright.mirror = symmetry.isMirror();
  const auto& all = Symmetry::all();
  upright.inverse =
      static_cast<std::uint8_t>(std::ranges::find(all, symmetry.inverse()) - all.begin());
  return upright;
}

}  // namespace

const UprightSymmetries& uprightSymmetries() {
  static const auto kAll = [] {
    UprightSymmetries all{};
    for (int i = 0; i < kUprightCount; ++i) all[i] = uprightOf(Symmetry::all()[i]);
    return all;
  }();
  return kAll;
}

SymmetryClasses::SymmetryClasses(int count, const std::function<Images(Coordinate)>& imagesOf) {
  constexpr std::uint16_t kNoClass = 0xFFF;
  const UprightSymmetries& symmetries = uprightSymmetries();
  members_.assign(count, {0, kNoClass});
  for (int value = 0; value < count; ++value) {
    if (members_[value].classIndex != kNoClass) continue;
    Class next = {static_cast<Coordinate>(value), {}};
    const Images images = imagesOf(next.representative);
    for (int i = kUprightCount - 1; i >= 0; --i) {  // So that a representative gets the identity.
      members_[images[i]] = {symmetries[i].inverse, static_cast<std::uint16_t>(classes_.size())};
      next.stabiliser[i] = images[i] == value;
    }
    classes_.push_back(next);
  }
}

}  // namespace cubestar

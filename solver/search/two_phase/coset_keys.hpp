// A number for each coset of H = <U, D, R2, L2, F2, B2>, the same for cosets that are symmetric.
//
// A coset is known by Kociemba's three coordinates: the twist of the corners, the flip of the
// edges, and the places of the middle slice's edges. The cube is first moved by a symmetry that
// brings its twist to the representative of its class.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "common/pdb/symmetry_classes.hpp"
#include "solver/search/two_phase/primitives.hpp"

namespace cubestar::two_phase {

/// The three coordinates as a vector gives them: one bit from each place. The last edge and the
/// last corner are left out, as they follow from the others.
struct Coset {
  static constexpr int kEdgeBits = kEdgeCount - 1;
  static constexpr int kCornerBits = kCornerCount - 1;

  std::uint32_t twist;  ///< The corners of orientation 1, and above them those of orientation 2.
  std::uint32_t flip;
  std::uint32_t slice;
};

struct CosetKey {
  std::uint32_t value;
  std::uint32_t symmetry;  ///< The upright symmetry by which the cube was moved.
};

class CosetKeys {
 public:
  /// Only the symmetries that keep the costs as they are can be used.
  CosetKeys(const Costs& costs, const Primitives& primitives);

  /// All keys are less than this.
  [[nodiscard]] std::uint32_t count() const {
    return static_cast<std::uint32_t>(classes_.size()) * kKeysPerClass;
  }

  [[nodiscard]] CosetKey keyOf(Coset coset) const {
    return keyOf(coset, twists_[coset.twist].symmetry);
  }

  /// Several symmetries may bring a twist to its representative, and each gives a key. A table must
  /// have all of them, since a symmetric coset may be looked up by any. This is a bit for each.
  [[nodiscard]] std::uint32_t symmetriesFor(Coset coset) const {
    return allSymmetries_[coset.twist];
  }

  [[nodiscard]] CosetKey keyOf(Coset coset, std::uint32_t symmetry) const {
    return {twists_[coset.twist].classIndex * kKeysPerClass +
                (slices_[coset.slice][symmetry] ^ flips_[coset.flip][symmetry]),
            symmetry};
  }

  /// A cube in the coset. Only what the key shows of it is right.
  [[nodiscard]] Cube cubeOf(std::uint32_t key) const;

  /// The primitive that undoes `primitive`, once the cube has been moved by the symmetry.
  [[nodiscard]] int imageOfInverse(int primitive, std::uint32_t symmetry) const {
    return inverseImages_[symmetry][primitive];
  }
  /// The primitive whose image under the symmetry is `primitive`.
  [[nodiscard]] int preimageOf(int primitive, std::uint32_t symmetry) const {
    return preimages_[symmetry][primitive];
  }

 private:
  static constexpr std::uint32_t kSliceCount = 495;  // 12 choose 4
  static constexpr std::uint32_t kKeysPerClass = kSliceCount * kFlipCount;

  void tabulateTwists(const std::vector<Symmetry>& symmetries);
  void tabulateEdges(const std::vector<Symmetry>& symmetries);

  std::array<SymmetryClasses::Member, 1 << 2 * Coset::kCornerBits> twists_{};
  std::array<std::uint16_t, 1 << 2 * Coset::kCornerBits> allSymmetries_{};
  // A symmetry moves the flips about, and then flips some edges, according to where the slice's
  // edges are. So `slices_` has both the number of the slice's image and these further flips.
  std::array<std::array<std::uint16_t, kUprightCount>, kFlipCount> flips_{};
  std::array<std::array<std::uint32_t, kUprightCount>, 1 << Coset::kEdgeBits> slices_{};
  std::vector<Cube> classes_;     // A cube with each representative twist.
  std::vector<Cube> sliceCubes_;  // A cube with the slice's edges in each set of places.
  std::array<std::array<std::uint8_t, kMostPrimitives>, kUprightCount> inverseImages_{};
  std::array<std::array<std::uint8_t, kMostPrimitives>, kUprightCount> preimages_{};
};

}  // namespace cubestar::two_phase

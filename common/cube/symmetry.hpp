// The 48 rigid motions of the cube: 24 rotations and their mirror images.
#pragma once

#include <array>
#include <vector>

#include "common/cube/cube.hpp"

namespace cubestar {

inline constexpr int kSymmetryCount = 48;

class Symmetry {
 public:
  /// Where each face goes, in the order of `kFaces`. Opposite faces stay opposite.
  using FaceMap = std::array<Face, kFaceCount>;

  explicit Symmetry(const FaceMap& faces = kFaces);

  /// All 48, starting with the identity. The first 16 keep the UD axis.
  static const std::vector<Symmetry>& all();
  /// A quarter turn of the whole cube: `x`, `y` and `z` are those about R, U and F.
  static Symmetry clockwiseAbout(Face face);

  [[nodiscard]] bool isMirror() const { return mirror_; }
  [[nodiscard]] Symmetry inverse() const;
  /// This motion, followed by `then`.
  Symmetry operator*(const Symmetry& then) const;
  bool operator==(const Symmetry& other) const { return faces_ == other.faces_; }

  Face operator()(Face face) const { return faces_[indexOf(face)]; }
  Axis operator()(Axis axis) const { return axisOf(faces_[indexOf(axis)]); }
  Move operator()(Move move) const;
  /// The conjugate: if some moves make `cube`, their images make this.
  Cube operator()(const Cube& cube) const;

  /// What a rotation does to the pieces, so that `s(c) == s.asCube().inverse() * c * s.asCube()`.
  /// Of a mirror, it gives only the permutation.
  [[nodiscard]] Cube asCube() const { return destinations_.inverse(); }

 private:
  FaceMap faces_;
  bool mirror_;
  Cube destinations_;  // For each place: the place and the sticker that its first sticker goes to.
};

}  // namespace cubestar

// How the cube is held. Positions are judged against the centres, so a slice, a wide turn or a
// rotation comes down to face turns and a change in what the letters name from then on.
#pragma once

#include "common/cube/axial.hpp"

namespace cubestar {

/// One of the 24 ways to hold a cube. A face is named for where it was at the start.
class Orientation {
 public:
  [[nodiscard]] Face faceAt(Face place) const { return faceAt_[indexOf(place)]; }
  [[nodiscard]] Face placeOf(Face face) const { return placeOf_[indexOf(face)]; }
  /// The rotation from the start to here.
  [[nodiscard]] Symmetry rotation() const { return Symmetry(placeOf_); }

  /// What a move that is made now does to the faces.
  [[nodiscard]] AxialMove effectOf(Move move) const;
  [[nodiscard]] Orientation after(Move move) const;
  [[nodiscard]] Orientation after(const Moves& moves) const;

  friend bool operator==(const Orientation&, const Orientation&) = default;

 private:
  Symmetry::FaceMap faceAt_ = kFaces;
  Symmetry::FaceMap placeOf_ = kFaces;
};

/// Which way of holding the cube names the faces.
enum class Held : std::uint8_t { AtStart, AtEnd };

/// The face turns that the moves equal. Throws InputError if one of them is no move.
Moves faceTurnsOf(const Moves& moves, Held held);

}  // namespace cubestar

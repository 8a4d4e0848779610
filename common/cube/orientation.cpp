#include "common/cube/orientation.hpp"

namespace cubestar {
namespace {

/// Where a quarter turn of the whole cube about `about` takes each face.
const Symmetry::FaceMap& rotationAbout(Face about) {
  static const auto kRotations = [] {
    std::array<Symmetry::FaceMap, kFaceCount> rotations{};
    for (const Face axis : kFaces) {
      const Symmetry rotation = Symmetry::clockwiseAbout(axis);
      for (const Face face : kFaces) rotations[indexOf(axis)][indexOf(face)] = rotation(face);
    }
    return rotations;
  }();
  return kRotations[indexOf(about)];
}

}  // namespace

// Against the centres, `r` is `L`, and `M` is `L' R`.
AxialMove Orientation::effectOf(Move move) const {
  int own = 0;
  if (move.layers == Layers::Outer) own = move.quarters;
  if (move.layers == Layers::Middle) own = 4 - move.quarters;
  const int other = move.layers == Layers::Outer || move.layers == Layers::All ? 0 : move.quarters;
  const Face face = faceAt(move.face);
  return {axisOf(face), face < opposite(face) ? turnOf(own, other) : turnOf(other, own)};
}

Orientation Orientation::after(Move move) const {
  if (move.layers == Layers::Outer) return *this;
  const Symmetry::FaceMap& rotation = rotationAbout(move.face);
  Orientation next = *this;
  for (const Face face : kFaces) {
    Face& place = next.placeOf_[indexOf(face)];
    for (int i = 0; i < move.quarters; ++i) place = rotation[indexOf(place)];
    next.faceAt_[indexOf(place)] = face;
  }
  return next;
}

Orientation Orientation::after(const Moves& moves) const {
  Orientation last = *this;
  for (const Move move : moves) last = last.after(move);
  return last;
}

Moves faceTurnsOf(const Moves& moves, Held held) {
  Orientation orientation;
  Moves turns;
  turns.reserve(moves.size());
  for (const Move move : moves) {
    requireMove(move);
    if (move.layers == Layers::Outer) {
      turns.push_back({orientation.faceAt(move.face), move.quarters});
    } else {
      appendFaceTurns(orientation.effectOf(move), turns);
      if (move.layers == Layers::Middle && turns.back().face == orientation.faceAt(move.face)) {
        std::swap(turns.back(), turns[turns.size() - 2]);  // The slice's own face comes first.
      }
      orientation = orientation.after(move);
    }
  }
  if (held == Held::AtEnd) {
    for (Move& turn : turns) turn.face = orientation.placeOf(turn.face);
  }
  return turns;
}

}  // namespace cubestar

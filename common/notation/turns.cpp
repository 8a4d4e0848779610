#include "common/notation/turns.hpp"

#include "common/cube/symmetry.hpp"

namespace cubestar {
namespace {

using FaceMap = Symmetry::FaceMap;

/// Where a quarter turn of the whole cube about `about` takes each face.
const FaceMap& rotationAbout(Face about) {
  static const auto kRotations = [] {
    std::array<FaceMap, kFaceCount> rotations{};
    for (const Face axis : kFaces) {
      const Symmetry rotation = Symmetry::clockwiseAbout(axis);
      for (const Face face : kFaces) rotations[indexOf(axis)][indexOf(face)] = rotation(face);
    }
    return rotations;
  }();
  return kRotations[indexOf(about)];
}

}  // namespace

Moves faceTurnsOf(const Turns& turns, Held held) {
  FaceMap placeOf = kFaces;  // where each face of the start is now
  FaceMap faceAt = kFaces;   // its inverse
  Moves moves;
  moves.reserve(turns.size());
  for (const auto& [move, wholeCube] : turns) {
    if (!wholeCube) {
      moves.push_back({faceAt[indexOf(move.face)], move.quarters});
      continue;
    }
    const FaceMap& rotation = rotationAbout(move.face);
    for (const Face face : kFaces) {
      Face& place = placeOf[indexOf(face)];
      for (int i = 0; i < move.quarters; ++i) place = rotation[indexOf(place)];
      faceAt[indexOf(place)] = face;
    }
  }
  if (held == Held::AtEnd) {
    for (Move& move : moves) move.face = placeOf[indexOf(move.face)];
  }
  return moves;
}

}  // namespace cubestar

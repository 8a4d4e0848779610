#include "common/cube/axial.hpp"

namespace cubestar {

void appendFaceTurns(AxialMove move, Moves& moves) {
  const Face face = kFaces[indexOf(move.axis)];
  for (const Move each :
       {Move{face, static_cast<std::uint8_t>(firstQuarters(move.turn))},
        Move{opposite(face), static_cast<std::uint8_t>(secondQuarters(move.turn))}}) {
    if (each.quarters != 0) moves.push_back(each);
  }
}

AxialMove imageOf(AxialMove move, const Symmetry& symmetry) {
  if (symmetry.isMirror()) move = inverse(move);
  const Face face = symmetry(kFaces[indexOf(move.axis)]);
  const bool swapsFaces = face > opposite(face);
  return {axisOf(face),
          swapsFaces ? turnOf(secondQuarters(move.turn), firstQuarters(move.turn)) : move.turn};
}

const Cube& cubeOf(AxialMove move) {
  static const auto kCubes = [] {
    std::array<std::array<Cube, kTurnCount>, kAxisCount> cubes;
    for (const Axis axis : kAxes) {
      for (Turn turn = 0; turn < kTurnCount; ++turn) {
        Moves moves;
        appendFaceTurns({axis, turn}, moves);
        cubes[indexOf(axis)][turn] = Cube(moves);
      }
    }
    return cubes;
  }();
  return kCubes[indexOf(move.axis)][move.turn];
}

}  // namespace cubestar

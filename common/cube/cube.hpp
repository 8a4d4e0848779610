// The cube as pieces in places.
//
// `Cube::cubies` is two rows of 16 bytes, as a vector shuffle wants them: the 12 edges, then the 8
// corners, each row padded with pieces that never move. A byte is `orientation << 4 | piece`, and
// says that sticker k of the place shows sticker (k + orientation) of the piece.
#pragma once

#include <array>
#include <cstdint>
#include <random>

#include "common/cube/move.hpp"
#include "cubestar/types.hpp"

namespace cubestar {

inline constexpr int kEdgeCount = 12;
inline constexpr int kCornerCount = 8;
inline constexpr double kPositionCount = 43'252'003'274'489'856'000.0;
inline constexpr int kCornerRow = 16;  ///< Where the corners start in `Cube::cubies`.

/// The faces that each place's stickers lie on, and so the colours of the piece that belongs there.
/// Places go round the U layer, the D layer and the middle slice, all clockwise seen from above.
inline constexpr auto kEdgeFaces = [] {
  using enum Face;
  return std::array<std::array<Face, 2>, kEdgeCount>{{{U, F},
                                                      {U, L},
                                                      {U, B},
                                                      {U, R},  //
                                                      {D, F},
                                                      {D, L},
                                                      {D, B},
                                                      {D, R},  //
                                                      {F, L},
                                                      {L, B},
                                                      {B, R},
                                                      {R, F}}};
}();

/// A corner's stickers go clockwise from its U or D face. Corner i lies between edges i and i + 1.
inline constexpr auto kCornerFaces = [] {
  using enum Face;
  return std::array<std::array<Face, 3>, kCornerCount>{
      {{U, F, L}, {U, L, B}, {U, B, R}, {U, R, F}, {D, L, F}, {D, B, L}, {D, R, B}, {D, F, R}}};
}();

struct Cubie {
  int piece;
  int orientation;
};

constexpr Cubie unpackCubie(std::uint8_t byte) { return {byte & 15, byte >> 4}; }
constexpr std::uint8_t packCubie(Cubie cubie) {
  return static_cast<std::uint8_t>(cubie.orientation << 4 | cubie.piece);
}

constexpr Cubie edgeAt(const Cube& cube, int place) { return unpackCubie(cube.cubies[place]); }
constexpr Cubie cornerAt(const Cube& cube, int place) {
  return unpackCubie(cube.cubies[kCornerRow + place]);
}
constexpr void setEdge(Cube& cube, int place, Cubie edge) { cube.cubies[place] = packCubie(edge); }
constexpr void setCorner(Cube& cube, int place, Cubie corner) {
  cube.cubies[kCornerRow + place] = packCubie(corner);
}

inline bool isSolved(const Cube& cube) { return cube == Cube(); }

/// 0 or 1. It is also the parity of every solution's length in quarter turns.
int cornerParity(const Cube& cube);
int edgeParity(const Cube& cube);
/// The sum of the orientations, modulo 2 and 3: zero on a cube that moves can reach.
int totalFlip(const Cube& cube);
int totalTwist(const Cube& cube);
/// Whether each piece is there once, the padding is untouched, and moves can solve the cube.
bool isSolvable(const Cube& cube);

/// A number below `bound`. Unlike the standard distributions, it is the same with every compiler.
int randomBelow(int bound, std::mt19937_64& random);
/// One of the 43 quintillion positions, all equally likely.
Cube randomCube(std::mt19937_64& random);

}  // namespace cubestar

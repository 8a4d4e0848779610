#include "common/pdb/colours.hpp"

#include "common/cube/symmetry.hpp"

namespace cubestar {

Cube withParity(Cube cube) {
  setEdge(cube, kEdgeCount, {kEdgeCount, cornerParity(cube)});
  return cube;
}

Colours coloursOf(const Cube& cube) {
  Colours colours{};
  colours.places[kEdgeCount] = cornerParity(cube);
  for (int i = 0; i < kEdgeCount; ++i) colours.places[i] = paintedEdge(edgeAt(cube, i));
  for (int i = 0; i < kCornerCount; ++i) colours.places[i] |= paintedCorner(cornerAt(cube, i));
  return colours;
}

const Cube& frameOf(Axis axis) {
  static const std::array kFrames = {Cube(), Symmetry::clockwiseAbout(Face::F).asCube(),
                                     Symmetry::clockwiseAbout(Face::R).asCube()};
  return kFrames[indexOf(axis)];
}

Palettes::Palettes(const std::array<Cube, kCount>& premoves, Axis axis) {
  const Cube unframe = frameOf(axis).inverse();
  for (std::size_t k = 0; k < kCount; ++k) {
    Colours colours = coloursOf(unframe * premoves[k]);
    colours.places[kEdgeCount] = cornerParity(premoves[k]);  // The two frames cancel.
    for (std::size_t i = 0; i < sizeof(Colours); ++i) {
      edges[k * sizeof(Colours) + i] = colours.places[i] & 0x0f;
      corners[k * sizeof(Colours) + i] = colours.places[i] & 0xf0;
    }
  }
}

const Palettes& plainPalettes(Axis axis) {
  static const std::array kPalettes = {Palettes({}, Axis::UD), Palettes({}, Axis::RL),
                                       Palettes({}, Axis::FB)};
  return kPalettes[indexOf(axis)];
}

}  // namespace cubestar

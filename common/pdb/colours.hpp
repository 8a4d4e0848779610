// The cube in three colours, which is all that the joint database sees.
//
// Paint opposite faces alike, and note the parity of the permutation. What is left of a position q
// is its coset H q, where H holds the even positions that look solved: every half turn is one.
#pragma once

#include <array>
#include <cstdint>

#include "common/cube/cube.hpp"

namespace cubestar {

/// A painted cube. Byte i holds edge place i in its low half and corner place i in its high half:
///
///     edge    4 * (the colour that it lacks) + flip     flip is 0 to 2, and counts modulo 2
///     corner  8 * (its handedness) + twist              twist is 0 to 4, and counts modulo 3
///
/// So the first three words are the U layer, the D layer and the middle slice. The lowest bit of
/// the fourth is the parity.
struct alignas(16) Colours {
  std::array<std::uint8_t, 16> places;
};

/// The byte of `Colours` for a piece at rest, to which its place adds a further flip or twist.
constexpr std::uint8_t paintedEdge(Cubie edge) {
  const int first = indexOf(axisOf(kEdgeFaces[edge.piece][edge.orientation]));
  const int second = indexOf(axisOf(kEdgeFaces[edge.piece][1 - edge.orientation]));
  return static_cast<std::uint8_t>(4 * (3 - first - second) + (first > second ? 1 : 0));
}

constexpr std::uint8_t paintedCorner(Cubie corner) {
  const int handedness = axisOf(kCornerFaces[corner.piece][1]) == Axis::FB ? 1 : 0;
  return static_cast<std::uint8_t>((8 * handedness + corner.orientation) << 4);
}

/// The cube with its parity noted as the flip of an edge place in the padding, which products then
/// keep up to date. Cubes that are to be painted, and all their factors, are of this form.
Cube withParity(Cube cube);

Colours coloursOf(const Cube& cube);

/// The rotation whose conjugate `frame.inverse() * cube * frame` brings an axis to UD.
const Cube& frameOf(Axis axis);

/// Four ways to paint a cube q at once: for each of four cubes p, as `p * q` looks with an axis
/// brought to UD. The right half of that conjugation is left to the caller.
struct alignas(64) Palettes {
  static constexpr int kCount = 4;

  Palettes() = default;
  Palettes(const std::array<Cube, kCount>& premoves, Axis axis);

  std::array<std::uint8_t, sizeof(Colours) * kCount> edges{};
  std::array<std::uint8_t, sizeof(Colours) * kCount> corners{};
};

/// With no premoves.
const Palettes& plainPalettes(Axis axis);

}  // namespace cubestar

// Turns of a face or of the whole cube: what every move comes down to.
#pragma once

#include <vector>

#include "cubestar/types.hpp"

namespace cubestar {

struct Turn {
  Move move;  ///< Its face is named as the cube is held at the time.
  bool wholeCube;
};

using Turns = std::vector<Turn>;

/// Which way of holding the cube names the faces.
enum class Held : std::uint8_t { AtStart, AtEnd };

/// The face turns alone, with the rotations taken up in their names.
Moves faceTurnsOf(const Turns& turns, Held held);

}  // namespace cubestar

// The ways to write a cube.
#pragma once

#include <cstdint>

namespace cubestar {

/// `Facelets` takes in nets. `Auto` tells the forms apart by their looks.
enum class InputFormat : std::uint8_t { Auto, Moves, Facelets, Reid };

}  // namespace cubestar

// The ways to write a cube.
#pragma once

#include <cstdint>

namespace cubestar {

// GCC takes the scoped `Moves` for a shadow of the type of that name.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wshadow"
/// `Facelets` takes in nets. `Auto` tells the forms apart by their looks.
enum class InputFormat : std::uint8_t { Auto, Moves, Facelets, Reid };
#pragma GCC diagnostic pop

}  // namespace cubestar

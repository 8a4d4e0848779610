// Michael Reid's notation: for each place in a fixed order, the colours of the piece there.
#pragma once

#include "common/notation/source.hpp"
#include "cubestar/types.hpp"

namespace cubestar {

/// Throws InputError.
Cube readReid(const Source& source);

}  // namespace cubestar

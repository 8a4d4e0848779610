// Cubes drawn as SVG.
#pragma once

#include <span>
#include <string>

#include "solver/library/frames.hpp"

namespace cubestar {

/// A net for each frame, of which there is at least one.
std::string drawSvg(std::span<const Frame> frames);

}  // namespace cubestar

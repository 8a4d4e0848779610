// Cubes drawn as nets: white on top and green in front.
#pragma once

#include <span>
#include <string>

#include "cubestar/types.hpp"

namespace cubestar::cli {

struct Frame {
  Cube cube;
  std::string caption;  ///< In ASCII. May be empty.
};

/// Face letters, one net under another, in the form that cubestar reads.
std::string drawLetters(std::span<const Frame> frames);

/// The same on coloured cells, as many side by side as fit a terminal that wide.
std::string drawColours(std::span<const Frame> frames, int columns);

std::string drawSvg(std::span<const Frame> frames);

}  // namespace cubestar::cli

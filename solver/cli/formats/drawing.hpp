// Cubes drawn as nets in text. A marked sticker has a star after it.
#pragma once

#include <span>
#include <string>

#include "solver/library/frames.hpp"

namespace cubestar::cli {

/// Letters, one net under another, in the form that cubestar reads.
std::string drawLetters(std::span<const Frame> frames);

/// The same on coloured cells, as many side by side as fit a terminal that wide.
std::string drawColours(std::span<const Frame> frames, int columns);

}  // namespace cubestar::cli

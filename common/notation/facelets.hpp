// A cube written as its stickers, in any six symbols: 54 in a row, or a net.
#pragma once

#include <string_view>

#include "common/notation/source.hpp"
#include "cubestar/types.hpp"

namespace cubestar {

/// Both throw InputError.
Cube readFacelets(const Source& source);
Cube readNet(const Source& source);

/// Whether the text is 54 symbols, nine of each of the six that its centres have.
bool hasNineOfEachCentre(std::string_view text);

/// Whether the line has as many symbols as that row of a net, counted from 0.
bool fitsNetRow(std::string_view line, int row);

}  // namespace cubestar

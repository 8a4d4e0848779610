// JSON of any size and nesting, read in a stream.
#pragma once

#include <string_view>

#include "solver/input/entry.hpp"
#include "solver/input/lines.hpp"

namespace cubestar {

/// Whether an object or an array starts here, and no commutator, numbering or row of facelets.
bool opensJson(std::string_view line);

/// Reads the document that starts at the next line.
void readJson(Lines& lines, const InputOptions& options, const EntrySink& sink);

}  // namespace cubestar

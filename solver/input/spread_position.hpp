// A position that is spread over several lines: a net, or rows of one width.
#pragma once

#include "solver/input/entry.hpp"
#include "solver/input/lines.hpp"

namespace cubestar {

/// Reads the one that starts at the next line, rightly filled or not. Returns whether one does.
bool readSpreadPosition(Lines& lines, const InputOptions& options, const EntrySink& sink);

}  // namespace cubestar

// The readers of <cubestar/notation.hpp>, for a text that was cut out of a longer line.
#pragma once

#include "common/notation/source.hpp"
#include "cubestar/notation.hpp"

namespace cubestar {

/// The form in which the cube is written: never `Auto`. Blanks the margins, if it can have any.
InputFormat settleForm(Source& source, InputFormat format);

Position readPosition(Source source, const Notation& notation);
Moves readSolution(Source source, bool freeFirst, bool freeLast);
Moves readNissSolution(Source source);

}  // namespace cubestar

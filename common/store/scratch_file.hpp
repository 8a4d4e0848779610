// Scratch space in a file that has no name, and so goes with the process.
#pragma once

#include <memory>

#include "common/pdb/table.hpp"

namespace cubestar {

/// In the first of $TMPDIR, /tmp, /var/tmp and the user's cache that is on a disk and can be
/// written in. If there is none, it is `scratchInMemory()`.
std::unique_ptr<Scratch> scratchOnDisk();

/// Touches no folder. Throws SystemError.
std::unique_ptr<Scratch> scratchInMemory();

}  // namespace cubestar

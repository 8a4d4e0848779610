// Cuts a file, a pipe or pasted text into entries, in constant memory, and with no call to the
// operating system. docs/input.md lists what it accepts.
#pragma once

#include <string_view>
#include <vector>

#include "solver/input/entry.hpp"
#include "solver/input/lines.hpp"

namespace cubestar {

/// Passes on each entry before it waits for more input, so a program can drive the solver through a
/// pipe. A bad line gives an entry with an `error`, and reading goes on. What the two callbacks
/// throw ends the call.
void readEntries(const ByteSource& source, const InputOptions& options, const EntrySink& sink);

std::vector<Entry> readEntries(std::string_view text, const InputOptions& options);

}  // namespace cubestar

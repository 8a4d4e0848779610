// Lines that other programs, and cubestar itself, write beside cubes.
#pragma once

#include <optional>
#include <string_view>

namespace cubestar {

/// A timer's title or statistics, a spreadsheet's `sep=;` or empty row, or a Markdown code fence.
bool isHeading(std::string_view line);

/// One of the lines that `cubestar show` prints after a net.
bool isCaption(std::string_view line);

/// What `cubestar solve` prints for a cube that it did not solve.
bool isFailureReport(std::string_view line);

/// What a file is, if its first line shows that it is not UTF-8 text, and the cure.
std::optional<std::string_view> foreignFileKind(std::string_view firstLine);

}  // namespace cubestar

// JSON with one object a line, as cubestar writes it.
#pragma once

#include <optional>
#include <string_view>

#include "solver/input/record.hpp"

namespace cubestar {

bool isJsonLine(std::string_view line);

/// Throws InputError.
Record readJsonLine(std::string_view line);

/// A list of solutions can make a line of any length. Given the start of such a line, this is the
/// object without the list and what follows it.
std::optional<std::string> withoutSolutionList(std::string_view start);

}  // namespace cubestar

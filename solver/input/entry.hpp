// One cube of the input, cut out of its file but not yet understood.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "common/notation/input_format.hpp"
#include "cubestar/types.hpp"

namespace cubestar {

/// What each entry of a file must hold.
enum class Purpose : std::uint8_t { Cubes, CubesAndSolutions };

/// For a cube given as an argument, fill in `line`, `text` and perhaps `solution`.
struct Entry {
  std::uint64_t line = 0;      ///< Where it starts in the user's file, from 1.
  std::string text;            ///< The cube as written: any bytes, and nine lines for a net.
  std::string solution;        ///< For `Purpose::CubesAndSolutions`.
  std::string error;           ///< If not empty, why no cube could be cut out here.
  std::size_t textColumn = 0;  ///< The characters before `text` in its line, for messages.
  std::size_t solutionColumn = 0;
  bool inQuarterTurns = false;  ///< Its record gives `qtm` as the metric of the solution.
};

/// Throws InputError, with `entry.error` if there is one. The message gives the column and the
/// cause, and leaves the line to the caller. Safe on any thread.
Cube cubeOf(const Entry& entry, InputFormat format);

/// As `cubeOf`, for the solution.
Moves solutionOf(const Entry& entry);

}  // namespace cubestar

// Input past these is refused at once.
#pragma once

#include <cstddef>

namespace cubestar {

/// Bytes in a cube's text, a line, or a row of a table.
inline constexpr std::size_t kLongestText = 100'000;
/// Brackets inside one another.
inline constexpr int kDeepestNesting = 100;
/// Any number, and the turns that a text stands for once its repetitions are written out.
inline constexpr std::size_t kMostTurns = 100'000;

}  // namespace cubestar

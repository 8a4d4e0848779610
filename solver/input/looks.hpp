// What a line or a cell looks like. None of these asks whether it is sound.
#pragma once

#include <cstdint>
#include <string_view>

namespace cubestar {

enum class Likeness : std::uint8_t {
  None,
  Slight,  ///< One short word of moves, which may as well be a name: `F`, `U2`, `F2L`.
  Strong,  ///< A scramble or a position, perhaps with a slip in it.
};

Likeness likenessToCube(std::string_view text);

enum class Puzzle : std::uint8_t { Unknown, ThreeByThree, Other };

/// The puzzle that a value such as `333oh`, `2x2x2 Cube` or `Skewb` stands for.
Puzzle puzzleNamed(std::string_view value);

}  // namespace cubestar

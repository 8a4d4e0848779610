// What a line or a cell looks like. None of these asks whether it is sound.
#pragma once

#include <cstdint>
#include <string_view>

namespace cubestar {

enum class Likeness : std::uint8_t {
  None,
  Slight,  ///< A name such as `F` or `F2L`, or a remark with moves in it.
  Strong,  ///< A scramble or a position, perhaps with a slip in it.
};

Likeness likenessToCube(std::string_view text);
/// Whether the first word is a face turn, or starts with one that has a suffix.
bool startsWithTurn(std::string_view text);

enum class Puzzle : std::uint8_t { Unknown, ThreeByThree, Other };

/// The puzzle that a value such as `333oh`, `2x2x2 Cube` or `Skewb` stands for.
Puzzle puzzleNamed(std::string_view value);

}  // namespace cubestar

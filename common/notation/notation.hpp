// Text to cubes and back. docs/input.md gives the grammar. All of it is safe on any thread.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "common/notation/input_format.hpp"
#include "cubestar/types.hpp"

namespace cubestar {

/// A fault at one place in a text. `what()` is "column 7: " and the cause.
class NotationError : public InputError {
 public:
  /// The fault is at byte `offset` of `text`; in a text of several lines the row is named too.
  NotationError(std::string_view text, std::size_t offset, std::string_view cause);

  /// The same fault, counted in a line that has `columns` more characters before the text.
  [[nodiscard]] NotationError shifted(std::size_t columns) const;

 private:
  NotationError(std::size_t row, std::size_t column, std::string_view cause);

  std::size_t row_;  // 0 in a text of one line
  std::size_t column_;
  std::size_t causeBytes_;
};

/// A scramble with rotations, wide turns or slices gives the position of the cube as it is held at
/// the end. Throws InputError, also for a text with no cube in it.
Cube readCube(std::string_view text, InputFormat format);

// The library's public header declares these two as well, and each must stand alone.
// NOLINTBEGIN(readability-redundant-declaration)
Cube readCube(std::string_view text);
/// The face turns that the moves equal on the cube as it is held at their start. May be empty.
Moves readMoves(std::string_view text);
// NOLINTEND(readability-redundant-declaration)

/// The 54 stickers as letters of URFDLB, face by face in that order.
std::string toFacelets(const Cube& cube);
/// The 12 edges and 8 corners; the solved cube is `UF UR UB UL DF ... DBR`.
std::string toReid(const Cube& cube);

}  // namespace cubestar

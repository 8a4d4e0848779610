// Why a text is not moves. Each of these throws InputError; those with `If` may return.
#pragma once

#include <cstddef>

#include "common/notation/source.hpp"

namespace cubestar {

/// The grammar has no place for the character at `offset`.
[[noreturn]] void refuseCharacter(const Source& source, std::size_t offset);
/// The bracket at `open` is not closed at `offset`.
[[noreturn]] void refuseUnclosed(const Source& source, std::size_t open, std::size_t offset);
/// The tab or comma at `offset` seems to part two columns.
[[noreturn]] void refuseColumns(const Source& source, std::size_t offset);

// Forms that the grammar could read, but that people also write with another meaning.

/// A word such as `Ub` or `Ruby` at `offset`.
void refuseIfName(const Source& source, std::size_t offset);
/// The rotation at `offset`, if it may mean "times", as in `(R U) x3`.
void refuseIfTimes(const Source& source, std::size_t offset, std::size_t count);
/// `[r]` or `[R]`, which is a rotation in older notations.
void refuseIfBracketedRotation(const Source& source, std::size_t open, std::size_t close,
                               int items);

}  // namespace cubestar

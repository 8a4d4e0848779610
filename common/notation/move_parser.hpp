// The grammar of moves:
//
//     sequence = { move | group }               parted by spaces, commas, or nothing
//     move     = letter [ "w" ] suffix
//     group    = ( "(" sequence ")" | "[" square "]" ) suffix
//     square   = sequence [ "," sequence | ":" square ]
//     suffix   = [ number ] [ prime ] | prime number
#pragma once

#include "common/notation/source.hpp"
#include "cubestar/types.hpp"

namespace cubestar {

/// The moves that a text without margins stands for. Throws NotationError.
Moves parseMoves(const Source& source);

/// Whether a move can start with this.
bool isMoveLetter(char32_t code);

}  // namespace cubestar

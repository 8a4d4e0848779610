// The grammar of moves:
//
//     moves    = sequence [ ":" { sequence ":" } group ]
//     sequence = { move | group }               parted by spaces, commas, or nothing
//     move     = [ "2" ] letter [ "w" ] suffix [ time ]
//     group    = ( "(" sequence ")" | "[" square "]" ) suffix
//     square   = sequence [ "," sequence | ":" square ]
//     suffix   = [ number ] [ prime ] | prime number
//     time     = "[" number "]" | "@" number
#pragma once

#include "common/notation/source.hpp"
#include "cubestar/types.hpp"

namespace cubestar {

/// Which of the outermost groups in parentheses, with no suffix, have their moves marked `free`.
struct MarkedGroups {
  bool first = false;
  bool last = false;
  bool all = false;
};

/// The moves that a text without margins stands for. Throws InputError.
Moves parseMoves(const Source& source, MarkedGroups marked = {});

/// Whether a move can start with this.
bool isMoveLetter(char32_t code);

}  // namespace cubestar

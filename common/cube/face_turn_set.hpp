// The moves that a search may use.
#pragma once

#include <bitset>

#include "common/cube/move.hpp"

namespace cubestar {

/// Indexed by `indexOf(Move)`.
using FaceTurnSet = std::bitset<kMoveCount>;

/// A quarter turn allows every turn of its face, a half turn only itself. Empty: all moves.
inline FaceTurnSet moveSetOf(const Moves& named) {
  if (named.empty()) return FaceTurnSet().set();
  FaceTurnSet set;
  for (const Move name : named) {
    for (const Move move : kMoves) {
      if (move.face == name.face && (name.quarters != 2 || move == name)) set.set(indexOf(move));
    }
  }
  return set;
}

/// The members, in the order of `kMoves`.
inline Moves movesIn(FaceTurnSet set) {
  Moves moves;
  for (const Move move : kMoves) {
    if (set[indexOf(move)]) moves.push_back(move);
  }
  return moves;
}

}  // namespace cubestar

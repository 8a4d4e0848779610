// The constant cubes and palettes with which the fast search makes moves and probes.
#pragma once

#include <array>

#include "common/pdb/colours.hpp"
#include "solver/search/whole_cube/turn_groups.hpp"

namespace cubestar {

/// To probe a group of turns at one end, undo one of them on the other end's position, and look
/// that up with the other end's axis free.
struct ProbeTables {
  template <class T>
  using ByAxis = std::array<T, kAxisCount>;
  template <class T>
  using ByTurn = std::array<T, kTurnCount>;

  static const ProbeTables& instance();

  /// By the other end's axis, then this end's: the four groups.
  ByAxis<ByAxis<Palettes>> groups;
  /// The same, then by a turn made first: the two one-face groups of each axis that may follow it.
  ByAxis<ByAxis<ByTurn<Palettes>>> groupsAfterTurn;
  /// And the both-faces group of each of those two axes.
  ByAxis<ByAxis<ByTurn<Palettes>>> bothFacesAfterTurn;

  ByAxis<ByTurn<Cube>> turns;
  ByAxis<ByTurn<Cube>> inverseTurns;
  ByAxis<Cube> frames;

 private:
  ProbeTables();
};

}  // namespace cubestar

// Where a solution may end: the cubes that look, in one pattern, like any of a few given ones.
//
// That one form holds a position, a mask, the group of the half turns, the cubes that show what a
// cube with blanks must show, and each of those before its last, free moves.
#pragma once

#include <bitset>
#include <span>
#include <vector>

#include "solver/search/question/pattern.hpp"

namespace cubestar {

/// Which stickers of the solved cube are the position's blank ones.
std::bitset<54> blanksWhenSolved(const Position& position);

class Target {
 public:
  explicit Target(const Goal& goal);
  /// Each sticker but these is on the face of its colour. Throws InputError if there are too many
  /// ways for that to be so.
  explicit Target(const std::bitset<54>& blanks);

  /// The cubes from which one of `lastMoves` leads here.
  [[nodiscard]] Target shortOf(std::span<const Cube> lastMoves) const;

  [[nodiscard]] bool holds(const Cube& cube) const;
  [[nodiscard]] const Pattern& pattern() const { return pattern_; }
  /// One for each look.
  [[nodiscard]] const std::vector<Cube>& cubes() const { return cubes_; }
  /// A pattern that may hide more, so that the target has fewer looks. Bounds in it hold here too.
  [[nodiscard]] const Pattern& coarsePattern() const { return coarsePattern_; }

  /// About how many positions it holds.
  [[nodiscard]] double size() const { return pattern_.groupOrder() * cubes_.size(); }
  /// All of those, which had better be few.
  [[nodiscard]] std::vector<Cube> positions() const;
  [[nodiscard]] bool isKeptBy(const Symmetry& motion) const;

 private:
  void keepOneOfEachLook(const std::vector<Cube>& cubes);

  Pattern pattern_;
  Pattern coarsePattern_;
  std::vector<Cube> cubes_;
  std::vector<Look> looks_;  // Of `cubes_`, and sorted.
};

}  // namespace cubestar

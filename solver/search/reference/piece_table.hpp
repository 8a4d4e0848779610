// A textbook pattern database: the exact length that brings four pieces to where a target may have
// them, for every way that they can lie.
#pragma once

#include <cstdint>
#include <vector>

#include "solver/search/question/rules.hpp"

namespace cubestar {

class PieceTable {
 public:
  /// Tables for all the pieces that the target does not leave free.
  static std::vector<PieceTable> allFor(const Rules& rules);

  /// `places` is the inverse of a cube, which tells for each piece where it is.
  [[nodiscard]] int bound(const Cube& places) const { return distances_[indexOf(places)]; }

 private:
  static constexpr int kMostPieces = 4;

  /// Pieces are indices of `Cube::cubies`.
  PieceTable(const Rules& rules, std::vector<int> pieces);

  [[nodiscard]] std::size_t indexOf(const Cube& places) const;

  std::vector<int> pieces_;
  std::vector<std::uint8_t> distances_;
};

}  // namespace cubestar

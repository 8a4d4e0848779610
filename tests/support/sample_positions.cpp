#include "tests/support/sample_positions.hpp"

#include "common/cube/step_table.hpp"

namespace cubestar {

Moves symmetricScramble(int length, std::mt19937_64& random) {
  // With s its own inverse, s takes the inverse of `w s(w)^-1` to that position itself.
  const Symmetry* motion = nullptr;
  do {
    motion = &Symmetry::all()[randomBelow(kSymmetryCount, random)];
  } while (motion->inverse() != *motion);
  const Moves half = randomMoves(length / 2, Metric::Htm, random);
  Moves moves = half;
  if (*motion == Symmetry()) moves.push_back({kFaces[randomBelow(kFaceCount, random)], 2});
  for (const Move move : inverse(half)) moves.push_back((*motion)(move));
  return moves;
}

Moves scrambleWith(const MoveSet& allowed, int count, std::mt19937_64& random) {
  const Moves choices = allowed.empty() ? Moves(kMoves.begin(), kMoves.end()) : allowed.members();
  Moves moves(count);
  for (Move& move : moves) move = choices[randomBelow(static_cast<int>(choices.size()), random)];
  return moves;
}

MoveSet randomMoveSet(std::mt19937_64& random) {
  constexpr std::array kLayers = {Layers::Outer, Layers::Outer, Layers::Middle, Layers::Wide};
  Moves named(2 + randomBelow(3, random));
  for (Move& move : named) {
    move.face = kFaces[randomBelow(kFaceCount, random)];
    move.quarters = randomBelow(5, random) == 0 ? 2 : 1;
    move.layers = kLayers[randomBelow(kLayers.size(), random)];
  }
  return MoveSet(named);
}

Goal randomMask(std::mt19937_64& random, int pieces) {
  Goal::Mask mask{};
  std::ranges::copy(toFacelets(Cube()), mask.begin());
  for (int left = pieces > 0 ? pieces : randomBelow(40, random); left > 0; --left) {
    const int row = kRows[randomBelow(2, random)];
    const int place = randomBelow(placesIn(row), random);
    const int kept = randomBelow(3, random) == 0 ? 1 : 0;
    for (int k = kept; k < sidesIn(row); ++k) mask[faceletOf(row, place, k)] = '-';
  }
  return Goal(mask);
}

bool looksSolved(const Cube& cube, const Goal::Mask& mask) {
  for (const int row : kRows) {
    for (int i = 0; i < placesIn(row) * sidesIn(row); ++i) {
      const int place = i / sidesIn(row);
      const Cubie cubie = unpackCubie(cube.cubies[row + place]);
      if (mask[faceletOf(row, cubie.piece, (i + cubie.orientation) % sidesIn(row))] !=
          mask[faceletOf(row, place, i % sidesIn(row))]) {
        return false;
      }
    }
  }
  return true;
}

std::vector<Moves> allSolutions(Searcher& searcher, const Position& position,
                                const ListOptions& list, const SearchOptions& options) {
  std::vector<Moves> solutions;
  searcher.enumerate(
      position, list, [&](const Moves& moves) { solutions.push_back(moves); }, options);
  return solutions;
}

}  // namespace cubestar

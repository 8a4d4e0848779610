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

Moves scrambleWith(const Moves& allowed, int count, std::mt19937_64& random) {
  const Moves choices = movesIn(moveSetOf(allowed));
  Moves moves(count);
  for (Move& move : moves) move = choices[randomBelow(static_cast<int>(choices.size()), random)];
  return moves;
}

std::vector<Moves> allSolutions(Searcher& searcher, const Cube& cube, const ListOptions& list,
                                const SearchOptions& options, Method method) {
  std::vector<Moves> solutions;
  searcher.enumerate(
      cube, list, [&](const Moves& moves) { solutions.push_back(moves); }, options, method);
  return solutions;
}

}  // namespace cubestar

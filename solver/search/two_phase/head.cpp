#include "solver/search/two_phase/head.hpp"

#include <algorithm>

namespace cubestar::two_phase {

std::vector<AxialMove> solutionOf(const View& view, const Head& head, int variant,
                                  const std::vector<AxialMove>& rest) {
  const Primitives& primitives = view.frame->tables->phases->phaseOne;
  const int backLength = head.hasCube ? head.backLength : head.length;
  std::vector<AxialMove> moves;
  for (int i = backLength; i < head.length; ++i)
    moves.push_back(primitives[head.primitives[i]].move);
  moves.insert(moves.end(), rest.begin(), rest.end());
  if (head.seam != nullptr) {
    moves.push_back(head.seam->variants[variant].move);
    moves.push_back(head.seam->cheapest.move);
  }
  for (int i = 0; i < backLength; ++i) moves.push_back(primitives[head.primitives[i]].move);

  const Symmetry back = view.frame->symmetry.inverse();
  for (AxialMove& move : moves)
    move = cubestar::imageOf(view.inverted ? inverse(move) : move, back);
  if (view.inverted) std::ranges::reverse(moves);
  return moves;
}

}  // namespace cubestar::two_phase

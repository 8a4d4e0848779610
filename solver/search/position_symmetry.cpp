#include "solver/search/position_symmetry.hpp"

#include <algorithm>

namespace cubestar {

Moves SelfSymmetry::operator()(const Moves& solution) const {
  Moves image = inverts ? inverse(solution) : solution;
  for (std::size_t i = 0; i < image.size(); ++i) {
    image[i] = (*motion)(image[i]);
    if (i > 0 && !mayFollow(image[i - 1].face, image[i].face)) std::swap(image[i - 1], image[i]);
  }
  return image;
}

std::vector<SelfSymmetry> symmetriesOf(const Problem& problem) {
  const Cube inverse = problem.position.inverse();
  std::vector<SelfSymmetry> symmetries;
  for (const Symmetry& motion : Symmetry::all()) {
    const bool keepsMoves = std::ranges::all_of(kMoves, [&](Move move) {
      return problem.moves[indexOf(move)] == problem.moves[indexOf(motion(move))];
    });
    if (!keepsMoves) continue;
    const Cube image = motion(problem.position);
    if (image == problem.position) symmetries.push_back({&motion, false});
    if (image == inverse) symmetries.push_back({&motion, true});
  }
  return symmetries;
}

}  // namespace cubestar

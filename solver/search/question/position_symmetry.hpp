// The symmetries of a problem. Each takes its solutions to solutions of the same length.
#pragma once

#include <vector>

#include "solver/search/question/problem.hpp"

namespace cubestar {

/// A motion that keeps the rules, and takes the cube, or else its inverse, to the cube.
struct SelfSymmetry {
  const Symmetry* motion;
  bool inverts;

  /// The image of a solution's steps. It does not follow a change of grip.
  Steps operator()(Steps steps) const;
};

/// They form a group, of order 1 to 96. The identity is first.
std::vector<SelfSymmetry> symmetriesOf(const Problem& problem);

}  // namespace cubestar

// The symmetries of a problem. Each takes its solutions to solutions of the same length.
#pragma once

#include <vector>

#include "solver/search/problem.hpp"

namespace cubestar {

/// A motion that keeps the allowed moves, and takes the position, or else its inverse, to the
/// position.
struct SelfSymmetry {
  const Symmetry* motion;
  bool inverts;

  /// The image of a solution, in canonical order.
  Moves operator()(const Moves& solution) const;
};

/// They form a group, of order 1 to 96. The identity is first.
std::vector<SelfSymmetry> symmetriesOf(const Problem& problem);

}  // namespace cubestar

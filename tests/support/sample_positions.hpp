// Seeded positions for tests of the search, and ways to look at its answers.
#pragma once

#include <random>
#include <vector>

#include "solver/search/searcher.hpp"

namespace cubestar {

/// A scramble of about `length` moves that makes a position with some symmetry, or that is its own
/// inverse. Such positions are where searches go wrong.
Moves symmetricScramble(int length, std::mt19937_64& random);

/// So many random moves from a set, which may cancel.
Moves scrambleWith(const Moves& allowed, int count, std::mt19937_64& random);

std::vector<Moves> allSolutions(Searcher& searcher, const Cube& cube, const ListOptions& list = {},
                                const SearchOptions& options = {}, Method method = Method::Fast);

}  // namespace cubestar

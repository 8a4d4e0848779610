// Seeded positions for tests of the search, and ways to look at its answers.
#pragma once

#include <random>
#include <vector>

#include "solver/search/searcher.hpp"

namespace cubestar {

/// A scramble of about `length` moves that makes a position with some symmetry, or that is its own
/// inverse. Such positions are where searches go wrong.
Moves symmetricScramble(int length, std::mt19937_64& random);

/// So many random moves from a set, which may cancel. An empty set stands for the six faces.
Moves scrambleWith(const MoveSet& allowed, int count, std::mt19937_64& random);

/// Two to four letters of any kind, some of them held to half turns.
MoveSet randomMoveSet(std::mt19937_64& random);

/// The solved cube with so many pieces, or else a random number, blank or partly repainted.
Goal randomMask(std::mt19937_64& random, int pieces = 0);

/// By the stickers alone: whether the cube, painted as the mask, looks solved.
bool looksSolved(const Cube& cube, const Goal::Mask& mask);

std::vector<Moves> allSolutions(Searcher& searcher, const Position& position,
                                const ListOptions& list = {}, const SearchOptions& options = {});

}  // namespace cubestar

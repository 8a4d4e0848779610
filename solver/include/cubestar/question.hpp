// Questions and their results as text, for programs that offer the command line's options.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "cubestar/cubestar.hpp"

namespace cubestar {

/// Puts the meaning of `goal`, `moves`, `before` or `after` into `search`. Throws InputError.
void readQuestionPart(std::string_view name, std::string_view text, const Notation& notation,
                      SearchOptions& search);

/// Reads `4G`, `1.5g`, `128 MB`, `2GiB` or a plain number of bytes, but not 0. Throws InputError.
std::uint64_t readMemorySize(std::string_view text);

/// Whether the search is sure to read the generated databases. Any other can be put to a `lazy`
/// solver, and so works for a user who has none.
bool needsDatabases(const Position& cube, const SearchOptions& search);

/// As in `(y) R U F`. Where all its moves are free, those that come last stand apart: `() (U)`.
std::string solutionText(const Moves& solution, const SearchOptions& search);

/// As in `no_solution`. To a script, a search that was stopped is one that ran out of time.
std::string_view statusName(Status status);

/// Whether `result.solution` is one, as the best so far of a search that was cut short may be.
bool hasSolution(const Result& result);

}  // namespace cubestar

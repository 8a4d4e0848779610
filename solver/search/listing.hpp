// Lists a problem's solutions, shortest first and then sorted.
#pragma once

#include "common/pdb/table.hpp"
#include "solver/search/deepening.hpp"

namespace cubestar {

/// It does what `Solver::enumerate` does. The problem must have a start.
Result listSolutions(Workers& workers, Storage& storage, const Search& search, SearchClock& clock,
                     const ListOptions& list, const std::function<void(const Moves&)>& onSolution);

}  // namespace cubestar

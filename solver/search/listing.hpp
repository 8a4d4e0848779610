// Lists a problem's solutions, shortest first and then sorted.
#pragma once

#include "solver/search/deepening.hpp"

namespace cubestar {

/// Of solutions held at once: about 60 MB.
inline constexpr std::size_t kWindowCapacity = 500'000;

Result listSolutions(Searcher& searcher, const Problem& problem, Method method, Watch& watch,
                     const ListOptions& list, const std::function<void(const Moves&)>& onSolution,
                     std::size_t windowCapacity = kWindowCapacity);

}  // namespace cubestar

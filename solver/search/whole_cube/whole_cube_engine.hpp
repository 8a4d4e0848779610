// The fast search, as an engine. A goal of several positions is searched as that many whole cubes,
// each of which is nearer than one would be; their tasks share the rounds and the batches.
#pragma once

#include "solver/search/engine.hpp"
#include "solver/search/whole_cube/heuristics.hpp"

namespace cubestar {

/// The moves must have one grip, and the target few enough positions to list.
std::shared_ptr<Engine> makeWholeCubeEngine(std::shared_ptr<const Rules> rules,
                                            std::shared_ptr<const Heuristics> heuristics);

/// For each start of the problem and each of the goals, the cube whose solutions lead there.
std::vector<Start> wholeCubesOf(const Problem& problem, std::span<const Cube> goals);

}  // namespace cubestar

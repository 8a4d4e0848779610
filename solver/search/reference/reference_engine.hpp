// The textbook search: Korf's IDA*, one node at a time, with tables of exact distances. It reads
// none of the filters of the other engines, and so can check them.
#pragma once

#include "solver/search/engine.hpp"
#include "solver/search/whole_cube/heuristics.hpp"

namespace cubestar {

/// With `heuristics` it reads their corner and edge databases, and is practical to about 13 moves;
/// the goal must then hide nothing. With none it makes small tables of its own.
std::shared_ptr<Engine> makeReferenceEngine(std::shared_ptr<const Rules> rules,
                                            std::shared_ptr<const Heuristics> heuristics);

}  // namespace cubestar

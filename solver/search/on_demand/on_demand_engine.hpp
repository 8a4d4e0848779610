// The engine for any goal and any moves. It needs no generated databases.
#pragma once

#include "common/simd/instruction_set.hpp"
#include "solver/search/engine.hpp"
#include "solver/search/on_demand/table_budget.hpp"

namespace cubestar {

/// `threads` build its tables. The budget must outlive it.
std::shared_ptr<Engine> makeOnDemandEngine(std::shared_ptr<const Rules> rules, TableBudget& budget,
                                           unsigned threads, InstructionSet set);

}  // namespace cubestar

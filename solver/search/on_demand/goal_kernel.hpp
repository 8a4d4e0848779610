// The vector code of the tables on demand: it marks the keys near a goal, and searches with them.
#pragma once

#include <memory>

#include "common/pdb/filter_writer.hpp"
#include "common/pdb/table.hpp"
#include "common/simd/instruction_set.hpp"
#include "solver/search/engine.hpp"
#include "solver/search/on_demand/branches.hpp"
#include "solver/search/on_demand/goal_neighbourhood.hpp"

namespace cubestar {

/// A filter of the keys within one distance of the goal.
struct GoalLevel {
  FilterLevel filter;
  std::shared_ptr<const Table> table;
};

/// Nearest first. Not every distance has one.
using GoalLevels = std::vector<GoalLevel>;

/// Working space for one thread, which is meant to be used again.
class GoalKernel {
 public:
  /// The rules and the branches must outlive it.
  static std::unique_ptr<GoalKernel> create(const Rules& rules, const BranchTable& branches,
                                            InstructionSet set);
  virtual ~GoalKernel() = default;

  /// Marks the keys of the cubes, and of all within `depth` that they lead to beyond `frontier`.
  virtual void mark(std::span<const NearCube> cubes, int frontier, int depth,
                    FilterWriter& writer) = 0;
  virtual Effort search(const TaskSearch& search, const GoalLevels& levels) = 0;
  /// The cube's key for each axis.
  virtual std::array<std::uint64_t, kAxisCount> keysOf(const Cube& cube) = 0;
};

}  // namespace cubestar

// The ways to go on from a cube, laid out for the vector code. A branch is a step together with the
// axis of the step after it, which is what one probe of a goal's table decides on.
#pragma once

#include <cstdint>
#include <vector>

#include "common/cube/step_table.hpp"

namespace cubestar {

struct Branches {
  struct Branch {
    std::uint8_t step;  ///< Its number in `steps`.
    Axis next;
  };

  /// The steps of one cost, and their branches.
  struct CostClass {
    int cost;
    int firstStep;
    int stepCount;
    int firstBranch;
    int branchCount;
  };

  /// Of `steps`, which are sorted by cost, with the axes that may follow each.
  Branches(std::span<const Step> itsSteps, std::span<const Axis> nextAxes);

  Steps steps;
  std::vector<Cube> cubes;  ///< For each step.
  std::vector<CostClass> costClasses;
  std::vector<Branch> branches;

  /// Sixteen bytes a branch: its step, and then the rotation that brings its next axis upright.
  /// A byte of `flips` beyond the edges tells which axis that is.
  std::vector<std::uint8_t> edgeSources, flips, cornerSources, twists;
};

class BranchTable {
 public:
  explicit BranchTable(const StepTable& table);

  [[nodiscard]] const Branches& from(int grip, Axis axis) const {
    return branches_[grip * kAxisCount + indexOf(axis)];
  }

  /// One step that turns nothing, with each axis next in turn: it gives a cube's own keys.
  [[nodiscard]] const Branches& standingStill() const { return branches_.back(); }

 private:
  std::vector<Branches> branches_;
};

}  // namespace cubestar

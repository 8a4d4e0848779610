// Whether some moves can take a cube to a target at all. A search could never tell that they
// cannot.
#pragma once

#include <map>
#include <mutex>

#include "common/cube/step_table.hpp"
#include "solver/search/question/subgroup.hpp"
#include "solver/search/question/target.hpp"

namespace cubestar {

/// Any number of threads may use it at once.
class Reach {
 public:
  explicit Reach(const StepTable& steps);

  /// How many positions the moves can make, at most.
  [[nodiscard]] double positionCount() const { return positionCount_; }
  [[nodiscard]] bool leadsTo(const Cube& cube, const Target& target) const;

 private:
  const Subgroup& loopsWith(const Subgroup::Base& base) const;

  // The sequences that end in the grip that they began in make a group. Any other is one of those,
  // and then one fixed way to its grip.
  std::vector<Cube> waysToGrips_;
  std::vector<Cube> loops_;
  double positionCount_ = kPositionCount;
  bool reachesAll_ = true;
  mutable std::mutex mutex_;
  mutable std::map<Subgroup::Base, Subgroup> chains_;
};

}  // namespace cubestar

// The inner loops of the two-phase finder.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>

#include "solver/search/two_phase/best_solutions.hpp"
#include "solver/search/two_phase/head.hpp"

namespace cubestar::two_phase {

/// One thread's buffers, and the code that was compiled for this processor.
class FinderKernel {
 public:
  static std::unique_ptr<FinderKernel> create();
  virtual ~FinderKernel() = default;

  /// Offers each solution that it finds within `best.limit()`, and returns the number of probes.
  /// A subtree that proves slow asks `goesOn` now and then, and may be left unfinished.
  virtual std::uint64_t search(const Subtree& subtree, BestSolutions& best,
                               const std::function<bool()>& goesOn) = 0;
};

}  // namespace cubestar::two_phase

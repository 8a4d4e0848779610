// The fast search: every solution of one length within some tasks, on one thread.
#pragma once

#include <memory>

#include "solver/search/engine.hpp"
#include "solver/search/whole_cube/heuristics.hpp"

namespace cubestar {

/// It holds under a megabyte of working space, and is meant to be used again.
class Kernel {
 public:
  /// For the instruction set of `heuristics.joint`. Both must outlive the kernel.
  static std::unique_ptr<Kernel> create(const Heuristics& heuristics, const Rules& rules);

  virtual ~Kernel() = default;
  /// It finds the solutions that have two steps or more between a task's openings. A task's score
  /// counts the pairs of a first and a last turn that pass the deepest level.
  virtual Effort search(const TaskSearch& search) = 0;
};

}  // namespace cubestar

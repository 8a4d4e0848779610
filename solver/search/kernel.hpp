// The fast search: every solution of one length within some tasks, on one thread.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>

#include "solver/search/heuristics.hpp"
#include "solver/search/problem.hpp"
#include "solver/search/task.hpp"

namespace cubestar {

/// It holds about half a megabyte of working space, and is meant to be used again.
class Kernel {
 public:
  struct Job {
    const Problem& problem;
    int length;
    /// Solutions need two axial moves or more between a task's openings to be found here.
    /// Tasks of equal cost share batches if they are side by side.
    std::span<const Task> tasks;
    /// For each task, gains the pairs of a first and a last turn that pass the deepest level.
    std::span<std::uint32_t> scores;
    const std::function<void(const Moves&, std::size_t task)>& onSolution;
    /// Asked every few microseconds, and after each solution.
    const std::function<bool()>& keepGoing;
  };

  struct Outcome {
    std::uint64_t probes;
    bool finished;
  };

  /// For the instruction set of `heuristics.joint`. The heuristics must outlive the kernel.
  static std::unique_ptr<Kernel> create(const Heuristics& heuristics);

  virtual ~Kernel() = default;
  virtual Outcome search(const Job& job) = 0;
};

}  // namespace cubestar

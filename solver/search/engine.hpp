// An engine does one thing: it searches some tasks of one round. Deepening, threads, lists,
// checkpoints and clusters are written once, above all engines.
#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "solver/search/plan.hpp"

namespace cubestar {

enum class Method : std::uint8_t {
  WholeCube,  ///< From both ends, with the generated databases, to each position of the goal.
  OnDemand,   ///< With tables of the goal and the moves, built as the searches come to need them.
  Reference,  ///< The textbook search.
};

/// Find every solution of exactly this length in these tasks.
struct TaskSearch {
  const Plan& plan;
  int length;
  std::span<const std::uint32_t> tasks;  ///< In the plan's order.
  /// For each of `tasks`, an engine may count here how often it came close to a solution.
  std::span<std::uint32_t> scores;
  const std::function<void(const Path&, std::uint32_t task)>& onSolution;
  /// Asked every few microseconds, and after each solution.
  const std::function<bool()>& keepGoing;
};

struct Effort {
  std::uint64_t probes = 0;
  bool finished = false;
};

/// Told the share of a table that is built, and says whether to go on.
using BuildPoll = std::function<bool(double share)>;

/// It serves all problems under the rules that it was made for, on any number of threads at once.
class Engine {
 public:
  virtual ~Engine() = default;

  [[nodiscard]] virtual Method method() const = 0;
  /// Whether its tasks may fix the last moves of a solution as well as the first.
  [[nodiscard]] virtual bool searchesBothEnds() const { return false; }
  /// The positions that its tasks start from.
  [[nodiscard]] virtual std::vector<Start> startsOf(const Problem& problem) const {
    return problem.starts();
  }
  [[nodiscard]] virtual int lowerBound(const Problem& /*problem*/) const { return 0; }

  /// Gets ready to search a round. False if `poll` ended that first.
  virtual bool prepare(const Plan& /*plan*/, int /*length*/, const BuildPoll& /*poll*/) {
    return true;
  }
  /// The length is more than 0, and the plan's cut fits it.
  virtual Effort search(const TaskSearch& search) = 0;

  /// Throws unless all that rounds up to this length read was sound. No result is given out before.
  virtual void requireSound(int /*length*/) const {}
  /// Of the stored tables that its proofs rest on.
  [[nodiscard]] virtual std::uint64_t checksum() const { return 0; }
};

/// A problem, and the engine that is to search it.
struct Search {
  Problem problem;
  std::shared_ptr<Engine> engine;

  [[nodiscard]] std::shared_ptr<const Plan> plan(Cut cut) const {
    return std::make_shared<const Plan>(problem, engine->startsOf(problem), cut,
                                        engine->searchesBothEnds());
  }
};

}  // namespace cubestar

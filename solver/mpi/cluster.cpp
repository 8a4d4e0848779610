#include "solver/mpi/cluster.hpp"

#include <algorithm>
#include <cstdlib>

#include "common/system/environment.hpp"
#include "common/system/fields.hpp"
#include "solver/cli/open_solver.hpp"
#include "solver/library/local_solver.hpp"
#include "solver/mpi/fair_semaphore.hpp"

namespace cubestar::mpi {
namespace {

using OnSolution = cli::Backend::OnSolution;

/// A cube that takes another rank longer than this comes back, to be shared out by its tasks.
/// The variable lets tests make that happen to easy cubes.
std::chrono::duration<double> longestAlone() {
  const auto given = leadingNumber(environmentVariable("CUBESTAR_MPI_ALONE_MS"));
  return std::chrono::milliseconds(given.value_or(2000));
}

/// Each call is one cube. It is searched here if a core is free, with its long rounds on offer to
/// every idle thread of the job; otherwise one such thread gets it whole.
class Cluster {
 public:
  Cluster(Dispatcher& dispatcher, const SolverOptions& options)
      : dispatcher_(dispatcher),
        solver_(cli::openLocalSolver(options)),
        metric_(options.metric),
        ownCores_(options.threads),
        ownThreads_(options.threads),
        otherThreads_(dispatcher.open(
            {metric_,
             solver_->storage().hasDatabases() ? solver_->storage().setMemory() : options.memory,
             options.reference, options.lazy, Fingerprint::of(*solver_)},
            ownThreads_)),
        dealsAll_(otherThreads_ > 0 && std::getenv("CUBESTAR_MPI_DEAL_ALL") != nullptr) {
    solver_->searcher().workers().shareWith(dispatcher);
  }

  [[nodiscard]] unsigned cubesAtOnce() const {
    return otherThreads_ + (dealsAll_ ? 0 : ownThreads_);
  }

  Result search(const Position& cube, const std::optional<ListOptions>& list,
                const OnSolution& onSolution, const SearchOptions& options) {
    FairSemaphore::Permit core(ownCores_);
    if (!dealsAll_ && core.tryTake()) return searchHere(cube, list, onSolution, options, core);

    // Bad input is no failure of a rank.
    const Problem problem = solver_->searcher().problemOf(cube, options);
    // A checkpoint would not bring the best solution so far back with it.
    const bool hasAllItsTime =
        options.within || options.accept || (options.timeout && options.timeout <= longestAlone());
    std::optional<CubeDone> done;
    if (options.checkpoint.empty()) {
      done = dispatcher_.search(
          {0, problem.question(), options.maxLength,
           hasAllItsTime ? options.timeout : longestAlone(), options.within, options.accept, list},
          options.stop);
    }
    if (done && done->result.status != Status::Stopped &&
        (done->result.status != Status::Timeout || hasAllItsTime)) {
      replay(*done, problem);
      for (const Moves& solution : done->solutions) onSolution(solution);
      return done->result;
    }

    const SearchOptions rest = done ? whatRemains(options, *done) : options;
    core.take(options.stop);
    Result result = searchHere(cube, list, onSolution, rest, core);
    if (done) result.lowerBound = std::max(result.lowerBound, done->result.lowerBound);
    return result;
  }

 private:
  Result searchHere(const Position& cube, const std::optional<ListOptions>& list,
                    const OnSolution& onSolution, const SearchOptions& options,
                    FairSemaphore::Permit& core) {
    // Writing a solution may wait for an earlier cube, which may be waiting for this core.
    const auto give = [&](const Moves& solution) {
      core.release();
      onSolution(solution);
    };
    Result result =
        list ? solver_->enumerate(cube, *list, give, options) : solver_->solve(cube, options);
    dispatcher_.requireSound();
    return result;
  }

  /// The options that carry on from where another rank left off.
  static SearchOptions whatRemains(SearchOptions options, const CubeDone& done) {
    if (options.timeout) *options.timeout -= done.time;
    options.checkpoint = done.checkpoint;
    if (options.onCheckpoint && !done.checkpoint.empty()) options.onCheckpoint(done.checkpoint);
    return options;
  }

  void replay(const CubeDone& done, const Problem& problem) const {
    const Result& result = done.result;
    const auto solves = [&](const Moves& solution) { return problem.isSolvedBy(solution); };
    const bool claimsOne = result.status == Status::Optimal || !result.solution.empty();
    if (!std::ranges::all_of(done.solutions, solves) ||
        (claimsOne &&
         (!solves(result.solution) || lengthOf(result.solution, metric_) != result.length))) {
      throw Error("another rank gave moves that do not solve the cube: a fault in cubestar");
    }
  }

  Dispatcher& dispatcher_;
  const std::shared_ptr<LocalSolver> solver_;
  const Metric metric_;
  FairSemaphore ownCores_;
  const unsigned ownThreads_;
  const unsigned otherThreads_;
  const bool dealsAll_;  // For measuring and testing: every cube goes to another rank first.
};

}  // namespace

cli::Backend openCluster(Dispatcher& dispatcher, const SolverOptions& options) {
  const auto cluster = std::make_shared<Cluster>(dispatcher, options);
  return {cluster->cubesAtOnce(),
          [cluster](const Position& position, const SearchOptions& search) {
            return cluster->search(position, std::nullopt, {}, search);
          },
          [cluster](const Position& position, const ListOptions& list, const OnSolution& onSolution,
                    const SearchOptions& search) {
            return cluster->search(position, list, onSolution, search);
          }};
}

}  // namespace cubestar::mpi

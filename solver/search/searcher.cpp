#include "solver/search/searcher.hpp"

#include <fmt/format.h>

#include "solver/search/deepening.hpp"
#include "solver/search/listing.hpp"

namespace cubestar {
namespace {

/// Beyond this the textbook search takes more than seconds.
constexpr int kLongestCrossCheckByReference = 12;

void requireInRange(std::string_view what, int value) {
  if (value < 0 || value > kLongestSolution) {
    throw InputError(fmt::format("{} must be from 0 to {}", what, kLongestSolution));
  }
}

Result findShortest(Searcher& searcher, const Problem& problem, int longest, Method method,
                    Watch& watch) {
  Deepening deepening(searcher, problem, method, watch);
  Result result;
  while (deepening.length() <= longest) {
    const bool finished = deepening.searchRound([&](const Moves& solution) {
      result = {Status::Optimal, solution, deepening.length()};
      return false;
    });
    if (result.status == Status::Optimal) break;
    if (!finished) {
      result.status = watch.interruption().value_or(Status::Stopped);
      break;
    }
    deepening.deepen();
  }
  result.lowerBound = deepening.length();
  result.probes = deepening.probes();
  searcher.heuristics().requireSound();
  return result;
}

/// Proves again, by other means, that nothing is shorter than the result's solution.
void crossCheckResult(Searcher& searcher, const Problem& problem, Method method, Watch& watch,
                      Result& result) {
  watch.forgoCheckpoints();  // They would let this proof take the first one's word.
  const auto refute = [&](const Problem& again, Method by) {
    const Result second = findShortest(searcher, again, result.length - 1, by, watch);
    result.probes += second.probes;
    if (second.status == Status::Optimal) {
      throw DatabaseError(fmt::format(
          "two proofs disagree, on {} moves and {}; run `cubestar-pdb check`, and please report it",
          result.length, second.length));
    }
    if (second.status != Status::NoSolution) result.status = second.status;
  };
  refute({problem.position.inverse(), problem.moves}, method);
  if (result.length <= kLongestCrossCheckByReference) {
    refute(problem, method == Method::Fast ? Method::Reference : Method::Fast);
  }
}

}  // namespace

Problem problemOf(const Cube& cube, const SearchOptions& options) {
  requireInRange("the greatest length", options.maxLength);
  if (!isSolvable(cube) || (!isSolvable(options.goal.position()))) {
    throw InputError("no moves can make this cube");
  }
  return {options.goal.position().inverse() * cube, moveSetOf(options.moves.members())};
}

Searcher::Searcher(Heuristics heuristics, unsigned threads)
    : heuristics_(std::move(heuristics)), workers_(heuristics_, threads) {}

bool Searcher::isReachable(const Problem& problem) {
  if (problem.moves.all()) return true;
  const std::scoped_lock lock(subgroupsMutex_);
  return subgroups_.try_emplace(problem.moves.to_ulong(), problem.moves)
      .first->second.contains(problem.position);
}

Result Searcher::solve(const Cube& cube, const SearchOptions& options, Method method) {
  const Problem problem = problemOf(cube, options);
  if (!isReachable(problem)) return {};
  Watch watch(options);
  return findShortest(*this, problem, options.maxLength, method, watch);
}

Result Searcher::enumerate(const Cube& cube, const ListOptions& list,
                           const std::function<void(const Moves&)>& onSolution,
                           const SearchOptions& options, Method method) {
  const Problem problem = problemOf(cube, options);
  requireInRange("the number of extra moves", list.plus);
  if (list.count == 0) throw InputError("the number of solutions to list must be 1 or more");
  if (!isReachable(problem)) return {};
  Watch watch(options);
  return listSolutions(*this, problem, method, watch, list, onSolution);
}

Result Searcher::verify(const Cube& cube, const Moves& solution, const SearchOptions& options,
                        bool crossCheck, Method method) {
  const Problem problem = problemOf(cube, options);
  if (!problem.isSolvedBy(solution)) return {Status::NotASolution};
  const int length = lengthOf(solution, heuristics_.metric);
  Watch watch(options);
  Result result =
      findShortest(*this, problem, std::min(length - 1, options.maxLength), method, watch);
  if (result.status == Status::Optimal) {
    result.status = Status::NotOptimal;
  } else if (result.status == Status::NoSolution && result.lowerBound >= length) {
    result = {Status::Optimal, solution, length, result.lowerBound, result.probes};
  } else {
    return result;
  }
  if (result.lowerBound != result.length) {
    throw DatabaseError("the databases rule out a solution that exists; run `cubestar-pdb check`");
  }
  if (crossCheck) crossCheckResult(*this, problem, method, watch, result);
  return result;
}

int Searcher::lowerBound(const Cube& cube) const {
  const int bound = heuristics_.lowerBound(problemOf(cube, {}).position);
  heuristics_.requireSound();
  return bound;
}

}  // namespace cubestar

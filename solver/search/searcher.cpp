#include "solver/search/searcher.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "solver/search/deadline.hpp"
#include "solver/search/listing.hpp"
#include "solver/search/on_demand/on_demand_engine.hpp"
#include "solver/search/reference/reference_engine.hpp"
#include "solver/search/whole_cube/whole_cube_engine.hpp"

namespace cubestar {
namespace {

void requireInRange(std::string_view what, int value, Metric metric) {
  if (value < 0 || value > metric.longest()) {
    throw InputError(fmt::format("{} must be from 0 to {}", what, metric.longest()));
  }
}

/// The greatest length up to which the rules' moves have no more than so many sequences.
int longestWithin(double sequences, const Rules& rules) {
  const std::vector<double>& counts = rules.steps.sequenceCounts();
  const auto beyond = std::ranges::find_if(counts, [&](double count) { return count > sequences; });
  return static_cast<int>(beyond - counts.begin()) - 1;
}

Result findShortest(Workers& workers, const Search& search, int longest, SearchClock& clock) {
  if (search.problem.starts().empty()) return {};
  Deepening deepening(workers, search, clock);
  Result result;
  while (deepening.length() <= std::min(longest, search.problem.question().metric.longest())) {
    const bool finished = deepening.searchRound([&](const Moves& solution, const Path&) {
      result = {Status::Optimal, solution, deepening.length()};
      return false;
    });
    if (result.status == Status::Optimal) break;
    if (!finished) {
      result.status = clock.interruption().value_or(Status::Stopped);
      break;
    }
    deepening.deepen();
  }
  result.lowerBound = deepening.length();
  result.probes = deepening.probes();
  deepening.requireSound();
  return result;
}

}  // namespace

// The whole-cube search takes about as long for any goal. Tables on demand take as the square root
// of the number of cubes that look different, and in a batch they are the faster below this many.
bool suitsWholeCubeSearch(const Rules& rules) {
  constexpr double kMostLooksOnDemand = 2e15;
  constexpr double kMostStarts = 500'000;
  const double looks =
      std::min(rules.reach.positionCount(), kPositionCount / rules.target.pattern().groupOrder());
  return looks > kMostLooksOnDemand && rules.steps.gripCount() == 1 &&
         rules.target.size() * rules.distinctBefore.size() <= kMostStarts;
}

Searcher::Searcher(std::shared_ptr<Storage> storage, const SearcherOptions& options)
    : storage_(std::move(storage)),
      options_(options),
      workers_(options.threads),
      budget_(*storage_,
              [this](const Rules& asking) {
                const std::scoped_lock lock(recentMutex_);
                recent_.remove_if([&](const Recent& each) { return each.rules.get() != &asking; });
              }),
      finderTables_(*storage_, options.prepareForDeadlines, options.prepareInBackground) {}

std::shared_ptr<const Heuristics> Searcher::heuristics() {
  const std::scoped_lock lock(heuristicsMutex_);
  if (!heuristics_) {
    heuristics_ = std::make_shared<const Heuristics>(storage_->databases(), options_.metric,
                                                     options_.instructionSet);
  }
  return heuristics_;
}

void Searcher::dropDatabases() {
  const std::scoped_lock lock(recentMutex_, heuristicsMutex_);
  heuristics_.reset();
  recent_.clear();
}

Searcher::Recent& Searcher::recall(const Question& solved) {
  constexpr std::size_t kMostRecent = 32;
  const auto found = std::ranges::find_if(
      recent_, [&](const Recent& each) { return each.rules->question == solved; });
  if (found != recent_.end()) {
    recent_.splice(recent_.begin(), recent_, found);
  } else {
    recent_.push_front({std::make_shared<const Rules>(solved)});
    if (recent_.size() > kMostRecent) recent_.pop_back();
  }
  return recent_.front();
}

Problem Searcher::problemOf(const Position& position, const SearchOptions& options) {
  if (options.maxLength != SearchOptions().maxLength) {
    requireInRange("the greatest length", options.maxLength, metric());
  }
  return problemOf(questionOf(position, options, metric()));
}

Problem Searcher::problemOf(const Question& question) {
  const Question solved = Rules::withoutCube(question);
  std::unique_lock lock(recentMutex_);
  std::shared_ptr<const Rules> rules = recall(solved).rules;
  lock.unlock();
  return {question, std::move(rules)};
}

Method Searcher::fastestFor(const Rules& rules) {
  return suitsWholeCubeSearch(rules) && storage_->hasDatabases() ? Method::WholeCube
                                                                 : Method::OnDemand;
}

std::shared_ptr<Engine> Searcher::makeEngine(const std::shared_ptr<const Rules>& rules,
                                             Method method) {
  switch (method) {
    case Method::WholeCube:
      return makeWholeCubeEngine(rules, heuristics());
    case Method::OnDemand:
      return makeOnDemandEngine(rules, budget_, workers_.cores(), options_.instructionSet);
    default:
      const bool isWhole = rules->target.pattern().hidesNothing() && storage_->hasDatabases();
      return makeReferenceEngine(rules, isWhole ? heuristics() : nullptr);
  }
}

Search Searcher::searchOf(Problem problem, std::optional<Method> method) {
  const std::scoped_lock lock(recentMutex_);
  Recent& recent = recall(problem.rules().question);
  if (!method) method = options_.method;
  if (!method && !recent.fastest) recent.fastest = fastestFor(*recent.rules);
  const Method chosen = method ? *method : recent.fastest.value();
  std::shared_ptr<Engine>& engine = recent.engines[static_cast<int>(chosen)];
  if (!engine) engine = makeEngine(recent.rules, chosen);
  return {std::move(problem), engine};
}

// With no generated set, a whole cube is searched only as far as takes a second or so. Beyond that
// the set is far quicker to build than tables on demand would be, so the search asks for it.
Search Searcher::searchFor(Problem problem, const SearchOptions& options, int plus) {
  constexpr double kMostSequences = 1e17;
  constexpr double kSequencesForEachByte = 1e8;  // Tables that are short of room reach less far.
  Search search = searchOf(std::move(problem));
  const Rules& rules = search.problem.rules();
  if (search.engine->method() != Method::OnDemand || options_.method || options.within ||
      options.accept || !rules.target.pattern().hidesNothing() || !suitsWholeCubeSearch(rules)) {
    return search;
  }
  const int longest = longestWithin(
      std::min(kMostSequences, kSequencesForEachByte * storage_->tableBudget()), rules);
  if (options.maxLength <= longest || search.problem.starts().empty()) return search;
  SearchClock clock(options);
  clock.forgoCheckpoints();
  const Status status = findShortest(workers_, search, longest - plus, clock).status;
  if (status == Status::Optimal || status == Status::Stopped) return search;
  return searchOf(search.problem, Method::WholeCube);
}

Result Searcher::solve(const Position& position, const SearchOptions& options) {
  const Search search = searchFor(problemOf(position, options), options, 0);
  if ((options.within || options.accept || options.onImprovement) && suitsFinder(search.problem)) {
    return DeadlineSearch(workers_, finderTables_, search, options, {.count = 1}).solve();
  }
  SearchClock clock(options);
  Result result = findShortest(workers_, search, options.maxLength, clock);
  if (options.onImprovement && result.status == Status::Optimal) {
    options.onImprovement(result.solution);
  }
  return result;
}

Result Searcher::enumerate(const Position& position, const ListOptions& list,
                           const std::function<void(const Moves&)>& onSolution,
                           const SearchOptions& options) {
  requireInRange("the number of extra moves", list.plus, metric());
  if (list.count == 0 || (list.best && !list.count)) {
    throw InputError("the number of solutions to list must be 1 or more");
  }
  const Search search = searchFor(problemOf(position, options), options, list.plus);
  if (search.problem.starts().empty()) return {};
  if ((options.within || options.accept) && list.count && suitsFinder(search.problem)) {
    return DeadlineSearch(workers_, finderTables_, search, options, list).enumerate(onSolution);
  }
  SearchClock clock(options);
  return listSolutions(workers_, *storage_, search, clock, list, onSolution);
}

Result Searcher::verify(const Position& position, const Moves& solution,
                        const SearchOptions& options, bool crossCheck) {
  Problem problem = problemOf(position, options);
  if (!problem.isSolvedBy(solution)) return {Status::NotASolution};
  const Search search = searchFor(std::move(problem), options, 0);
  const int length = lengthOf(solution, metric());
  SearchClock clock(options);
  Result result = findShortest(workers_, search, std::min(length - 1, options.maxLength), clock);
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
  if (crossCheck) this->crossCheck(search, clock, result);
  return result;
}

/// Proves again, by other means, that nothing is shorter than the result's solution.
void Searcher::crossCheck(const Search& first, SearchClock& clock, Result& result) {
  // Beyond these, which are 12 face turns, the textbook search takes more than seconds.
  constexpr double kMostSequencesByReference = 5e13;
  clock.forgoCheckpoints();  // They would let this proof take the first one's word.
  const auto refute = [&](const Search& again) {
    const Result second = findShortest(workers_, again, result.length - 1, clock);
    result.probes += second.probes;
    if (second.status == Status::Optimal) {
      throw DatabaseError(fmt::format(
          "two proofs disagree, on {} moves and {}; run `cubestar-pdb check`, and please report it",
          result.length, second.length));
    }
    if (second.status != Status::NoSolution) result.status = second.status;
  };
  const Problem& problem = first.problem;
  const Method method = first.engine->method();
  const std::optional<Cube> position = problem.plainPosition();
  const bool hasInverse = position && problem.rules().steps.gripCount() == 1;
  const int longestByReference = longestWithin(kMostSequencesByReference, problem.rules());
  if (!hasInverse && result.length > longestByReference) {
    throw InputError(
        fmt::format("with this goal or these moves, a second proof is limited to a length of {}",
                    longestByReference));
  }
  if (hasInverse) {
    refute(searchOf(problemOf({.position = position->inverse(),
                               .moves = problem.question().moves,
                               .metric = metric()}),
                    method));
  }
  if (result.length <= longestByReference) {
    refute(searchOf(problem,
                    method == Method::Reference ? fastestFor(problem.rules()) : Method::Reference));
  }
}

int Searcher::lowerBound(const Cube& cube) {
  const Search search = searchOf(problemOf(cube, {}), Method::WholeCube);
  const int bound = search.engine->lowerBound(search.problem);
  search.engine->requireSound(bound);
  return bound;
}

}  // namespace cubestar

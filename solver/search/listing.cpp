#include "solver/search/listing.hpp"

#include <algorithm>
#include <limits>

#include "solver/search/solution_sorter.hpp"

namespace cubestar {
namespace {

Moves faceTurnsIn(const Steps& steps) {
  Moves turns;
  for (const Step& step : steps) appendFaceTurns(step.move, turns);
  return turns;
}

bool isLeastOfItsClass(const Steps& steps, const std::vector<SelfSymmetry>& symmetries) {
  return std::ranges::all_of(symmetries, [&](const SelfSymmetry& image) {
    return faceTurnsIn(steps) <= faceTurnsIn(image(steps));
  });
}

}  // namespace

Result listSolutions(Workers& workers, Storage& storage, const Search& search, SearchClock& clock,
                     const ListOptions& list, const std::function<void(const Moves&)>& onSolution) {
  const Problem& problem = search.problem;
  const auto symmetries = list.unique ? symmetriesOf(problem) : std::vector<SelfSymmetry>();
  const int limit = problem.question().metric.longest();
  int longest = clock.options().maxLength;
  constexpr std::uint64_t kNoLimit = std::numeric_limits<std::int64_t>::max();
  std::uint64_t wanted = std::min(list.count.value_or(kNoLimit), kNoLimit);

  Deepening deepening(workers, search, clock);
  Result result;
  while (deepening.length() <= longest && !problem.isExhaustedAt(deepening.length()) &&
         !(list.best && wanted == 0)) {
    if (deepening.length() > limit) {
      // A shorter limit is the caller's wish, but the solver's own leaves out what was asked for.
      result.complete = result.status != Status::Optimal || clock.options().maxLength <= limit;
      break;
    }
    // Once the count is reached, all that remains to learn is whether there is one more.
    SolutionSorter sorter(storage, wanted + 1);
    result.complete = deepening.searchRound([&](const Moves& solution, const Path& path) {
      if (isLeastOfItsClass(path.steps, symmetries)) sorter.add(solution);
      return wanted > 0 || sorter.empty();
    });
    if (!sorter.empty()) deepening.requireSound();
    sorter.drain([&](const Moves& solution) {
      // Writing millions of solutions takes time too, so a stop ends that as well.
      if (wanted == 0 ||
          (result.status == Status::Optimal && clock.options().stop.stop_requested())) {
        result.complete = result.complete && list.best && wanted == 0;
        return false;
      }
      if (result.status != Status::Optimal) {
        result = {Status::Optimal, solution, deepening.length(), 0, 0, result.complete};
        if (!list.best) longest = std::min(longest, result.length + list.plus);
      }
      onSolution(solution);
      --wanted;
      return true;
    });
    if (!result.complete) break;
    deepening.deepen();
  }
  result.lowerBound = result.status == Status::Optimal ? result.length : deepening.length();
  result.probes = deepening.probes();
  if (!result.complete) result.status = clock.interruption().value_or(result.status);
  deepening.requireSound();
  return result;
}

}  // namespace cubestar

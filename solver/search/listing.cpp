#include "solver/search/listing.hpp"

#include <algorithm>
#include <limits>

#include "solver/search/solution_window.hpp"

namespace cubestar {

Result listSolutions(Searcher& searcher, const Problem& problem, Method method, Watch& watch,
                     const ListOptions& list, const std::function<void(const Moves&)>& onSolution,
                     std::size_t windowCapacity) {
  const std::vector<SelfSymmetry> classes =
      list.unique ? symmetriesOf(problem) : std::vector<SelfSymmetry>();
  const auto isLeastOfItsClass = [&](const Moves& solution) {
    return std::ranges::all_of(classes,
                               [&](const auto& image) { return solution <= image(solution); });
  };

  Deepening deepening(searcher, problem, method, watch);
  Result result;
  int longest = watch.options().maxLength;
  std::uint64_t wanted = list.count.value_or(std::numeric_limits<std::uint64_t>::max());
  std::optional<Moves> lastGiven;  // In this round.
  while (result.complete && deepening.length() <= longest) {
    // Once the count is reached, all that remains to learn is whether there is one more.
    SolutionWindow window(std::min<std::uint64_t>(wanted, windowCapacity), lastGiven);
    const bool finished = deepening.searchRound([&](const Moves& solution) {
      if (isLeastOfItsClass(solution)) window.offer(solution);
      return wanted > 0 || !window.overflowed();
    });
    if (!window.solutions().empty()) searcher.heuristics().requireSound();

    if (result.status != Status::Optimal && !window.solutions().empty()) {
      result = {Status::Optimal, *window.solutions().begin(), deepening.length()};
      longest = std::min(longest, result.length + list.plus);
    }
    for (const Moves& solution : window.solutions()) onSolution(solution);
    wanted -= window.solutions().size();

    if (!finished || (window.overflowed() && wanted == 0)) {
      result.complete = false;
    } else if (window.overflowed()) {
      lastGiven = *window.solutions().rbegin();
    } else {
      lastGiven.reset();
      deepening.deepen();
    }
  }
  result.lowerBound = result.status == Status::Optimal ? result.length : deepening.length();
  result.probes = deepening.probes();
  if (!result.complete) result.status = watch.interruption().value_or(result.status);
  // A shorter limit is the caller's wish, but the solver's own leaves out what was asked for.
  if (longest == kLongestSolution && result.length + list.plus > longest) result.complete = false;
  searcher.heuristics().requireSound();
  return result;
}

}  // namespace cubestar

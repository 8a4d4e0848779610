#include "solver/search/plan.hpp"

#include <doctest/doctest.h>

#include <set>

#include "solver/search/task_order.hpp"
#include "tests/support/sample_positions.hpp"
#include "tests/support/test_heuristics.hpp"

namespace cubestar {
namespace {

std::set<Moves> solutionsByCut(Searcher& searcher, const Search& search, int length, Cut cut) {
  std::set<Moves> solutions;
  const PathSink keep = [&](const Path& path) {
    solutions.insert(search.problem.spell(path));
    return true;
  };
  const Round::Setup setup = {search.plan(cut), length, 1e6};
  REQUIRE(search.engine->prepare(*setup.plan, length, [](double) { return true; }));
  Round round(search, setup, keep);
  const SearchOptions options;
  Workers::Core(searcher.workers()).complete(round, SearchClock(options), [] {});
  CHECK(round.tally().finished);
  CHECK(round.tally().share == doctest::Approx(1));
  return solutions;
}

TEST_CASE("plan: every cut finds the same solutions, with every engine that can take it") {
  struct Case {
    const char* metric;
    const char* scramble;
    const char* moves;
    int length;
  };
  for (const Case& each : {Case{"htm", "U2 D2 R2 L2 F2 B2", "", 10},
                           {"htm", "R U2 R'", "", 9},
                           {"htm", "R U F2 U' R2 U F2 U' R'", "R U F", 9},
                           {"htm", "U D R L' F2 U' D2", "", 7},
                           {"qtm", "U2 D2 R2 L2 F2 B2", "", 12},
                           {"qtm", "U R L2 U2 D F U", "", 9},
                           {"stm", "M2 U M2 U2 M2 U M2", "", 7},
                           {"stm", "M2 U M U2 M' U M2", "M U", 11},
                           {"stm:2,3", "R2 U M2 D2 F S' R2", "", 18}}) {
    CAPTURE(std::string(each.scramble));
    const Metric metric = readMetric(each.metric);
    const auto searcher = testSearcher({metric, 2}, lightTables(metric));
    const Problem problem =
        searcher->problemOf(readCube(each.scramble), {.moves = readMoveSet(each.moves)});
    const Search oneEnd = searcher->searchOf(problem, Method::OnDemand);
    const auto expected = solutionsByCut(*searcher, oneEnd, each.length, {});
    CHECK_FALSE(expected.empty());
    CHECK(solutionsByCut(*searcher, oneEnd, each.length, {3, 0}) == expected);
    if (problem.rules().steps.gripCount() > 1) continue;
    const Search bothEnds = searcher->searchOf(problem, Method::WholeCube);
    for (const Cut cut : {Cut{}, Cut{1, 1}, Cut{2, 1}, Cut{2, 2}}) {
      REQUIRE(Plan::fits(cut, problem.rules().steps, each.length));
      CHECK(solutionsByCut(*searcher, bothEnds, each.length, cut) == expected);
    }
  }
  CHECK_FALSE(Plan::fits({2, 2}, StepTable::of(Metric::Htm), 6));
  CHECK_FALSE(Plan::fits({2, 2}, StepTable::of(Metric::Qtm), 8));
}

TEST_CASE("plan: uses only the symmetries that keep the moves") {
  const auto searcher = testSearcher();
  const Cube superflip = readCube("U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2");
  CHECK(symmetriesOf(searcher->problemOf(superflip, {})).size() == 96);
  CHECK(symmetriesOf(searcher->problemOf(superflip, {.moves = readMoveSet("U R F D L")})).size() ==
        16);
  CHECK(symmetriesOf(searcher->problemOf(superflip, {.goal = readGoal("cross")})).size() == 8);
  CHECK(symmetriesOf(searcher->problemOf(readCube("R U F2 D'"), {})).size() == 1);

  const Search search = searcher->searchOf(searcher->problemOf(superflip, {}));
  CHECK(search.plan({2, 2})->tasks().size() < 262 * 262 / 80);
}

TEST_CASE("plan: the order holds every task once, with those that undo the scramble first") {
  CHECK(joinedPairs(Cube()) == 24);
  CHECK(joinedPairs(readCube("F")) == 20);
  const auto searcher = testSearcher();
  const Search search = searcher->searchOf(searcher->problemOf(readCube("R U F2 D' L B'"), {}));
  const auto plan = search.plan({2, 2});
  const std::vector<std::uint32_t> order = tasksByPromise(*plan, {});
  CHECK(std::set(order.begin(), order.end()).size() == plan->tasks().size());
  const Task& first = plan->tasks()[order[0]];
  CHECK(joinedPairs(first.back->inverse * first.start->position * first.front->cube) >=
        joinedPairs(readCube("F2 D'")));
}

}  // namespace
}  // namespace cubestar

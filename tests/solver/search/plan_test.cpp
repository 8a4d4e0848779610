#include "solver/search/plan.hpp"

#include <doctest/doctest.h>

#include <numeric>
#include <set>

#include "common/notation/notation.hpp"
#include "solver/search/task_order.hpp"
#include "tests/support/sample_positions.hpp"
#include "tests/support/test_heuristics.hpp"

namespace cubestar {
namespace {

std::set<Moves> solutionsByCut(Searcher& searcher, const Problem& problem, int length, Cut cut) {
  const auto plan = std::make_shared<const Plan>(problem, searcher.heuristics().metric, cut);
  std::set<Moves> solutions;
  Round round({plan, length, 1e6}, [&](const Moves& moves) {
    solutions.insert(moves);
    return true;
  });
  Workers::Seat(searcher.workers()).complete(round, [] { return true; });
  CHECK(round.tally().finished);
  CHECK(round.tally().share == doctest::Approx(1));
  return solutions;
}

TEST_CASE("plan: every cut finds the same solutions, at the least length that it fits") {
  struct Case {
    Metric metric;
    const char* scramble;
    const char* moves;
    int length;
  };
  for (const Case& each : {Case{Metric::Htm, "U2 D2 R2 L2 F2 B2", "", 10},
                           {Metric::Htm, "R U2 R'", "", 11},
                           {Metric::Htm, "R U F2 U' R2 U F2 U' R'", "R U F", 9},
                           {Metric::Htm, "U D R L' F2 U' D2", "", 7},
                           {Metric::Qtm, "U2 D2 R2 L2 F2 B2", "", 16},
                           {Metric::Qtm, "U R L2 U2 D F U", "", 9}}) {
    CAPTURE(std::string(each.scramble));
    Searcher searcher(testHeuristics(each.metric), 2);
    const Problem problem(readCube(each.scramble), moveSetOf(readMoves(each.moves)));
    const auto expected = solutionsByCut(searcher, problem, each.length, Cut::None);
    CHECK_FALSE(expected.empty());
    for (const Cut cut : {Cut::OneAndOne, Cut::TwoAndOne, Cut::TwoAndTwo}) {
      REQUIRE(Plan::fits(cut, each.metric, each.length));
      CHECK(solutionsByCut(searcher, problem, each.length, cut) == expected);
    }
  }
  CHECK_FALSE(Plan::fits(Cut::TwoAndTwo, Metric::Htm, 6));
  CHECK_FALSE(Plan::fits(Cut::TwoAndTwo, Metric::Qtm, 8));
}

TEST_CASE("plan: uses only the symmetries that keep the moves") {
  const Cube superflip = readCube("U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2");
  CHECK(symmetriesOf({superflip, moveSetOf({})}).size() == 96);
  CHECK(symmetriesOf({superflip, moveSetOf(readMoves("U R F D L"))}).size() == 16);
  CHECK(symmetriesOf({readCube("R U F2 D'"), moveSetOf({})}).size() == 1);

  const Plan plan({superflip, moveSetOf({})}, Metric::Htm, Cut::TwoAndTwo);
  CHECK(plan.tasks().size() < 262 * 262 / 80);
}

TEST_CASE("plan: the order holds every task once, with those that undo the scramble first") {
  CHECK(joinedPairs(Cube()) == 24);
  CHECK(joinedPairs(readCube("F")) == 20);
  const Plan plan({readCube("R U F2 D' L B'"), moveSetOf({})}, Metric::Htm, Cut::TwoAndTwo);
  const std::vector<std::uint32_t> order = tasksByPromise(plan, {});
  CHECK(std::set(order.begin(), order.end()).size() == plan.tasks().size());
  const Task& first = plan.tasks()[order[0]];
  CHECK(joinedPairs(first.back->inverse * plan.problem().position * first.front->cube) >=
        joinedPairs(readCube("F2 D'")));
}

}  // namespace
}  // namespace cubestar

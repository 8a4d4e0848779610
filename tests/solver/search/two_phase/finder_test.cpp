#include "solver/search/two_phase/finder.hpp"

#include <doctest/doctest.h>

#include <random>
#include <string>

#include "common/runtime/parallel.hpp"
#include "cubestar/cubestar.hpp"
#include "solver/library/storage.hpp"

namespace cubestar::two_phase {
namespace {

Costs costsOf(const std::string& metric, const std::string& moves = "") {
  return StepTable(readMetric(metric), readMoveSet(moves)).costs();
}

std::shared_ptr<const Frames> smallFrames(const Costs& costs) {
  static const auto kStorage = openStorage({.inMemory = true});
  static FinderTables tables(*kStorage);
  return tables.framesFor(costs);
}

void checkSolves(const Solution& solution, Cube cube, const Costs& costs) {
  int cost = 0;
  for (std::size_t i = 0; i < solution.moves.size(); ++i) {
    const AxialMove move = solution.moves[i];
    CHECK(costs[indexOf(move.axis)][move.turn] != 0);
    CHECK((i == 0 || solution.moves[i - 1].axis != move.axis));
    cost += costs[indexOf(move.axis)][move.turn];
    cube = cube * cubeOf(move);
  }
  CHECK(cost == solution.cost);
  CHECK(isSolved(cube));
}

/// It counts the finder's questions instead of seconds, so the outcome is the same on any machine.
bool reaches(int cost, Finder& finder, const BestSolutions& best) {
  int asked = 0;
  finder.work([&] { return !best.isFullWithin(cost) && ++asked < 20'000; });
  return best.isFullWithin(cost);
}

TEST_CASE("two-phase: the primitives make each canonical sequence once") {
  for (const std::string metric : {"htm", "qtm", "stm", "qstm", "atm", "aqtm", "atm:2,3"}) {
    CAPTURE(metric);
    const Primitives primitives(costsOf(metric));
    double total = 0;
    for (int cost = 0; const double count : countSequences(readMetric(metric), 7)) {
      CHECK(primitives.sequencesWithin(cost++) == (total += count));
    }
  }
  CHECK(Primitives(costsOf("htm")).all().size() == 18);
  CHECK(Primitives(costsOf("qtm")).all().size() == 12);
  CHECK(Primitives(costsOf("atm")).all().size() == 45);
}

TEST_CASE("two-phase: five faces solve every cube, and four do not") {
  CHECK(canSolveEveryCube(costsOf("htm")));
  CHECK(canSolveEveryCube(costsOf("htm", "U R F D L")));
  CHECK(canSolveEveryCube(costsOf("htm", "U R F D2 L2")));
  CHECK_FALSE(canSolveEveryCube(costsOf("htm", "U R F D")));
  CHECK_FALSE(canSolveEveryCube(costsOf("htm", "U R F2 D L B2")));
}

TEST_CASE("two-phase: random cubes soon get good solutions in their own cost") {
  struct Case {
    std::string metric;
    std::string moves;
    int good;
  };
  std::mt19937_64 random(1);
  for (const Case& each : {Case{"htm", "", 20}, {"atm:2,3", "", 41}, {"htm", "U R F L B", 22}}) {
    CAPTURE(each.metric);
    const Costs costs = costsOf(each.metric, each.moves);
    for (int i = 0; i < 4; ++i) {
      const Cube cube = randomCube(random);
      BestSolutions best(costs, 3, 500);
      Finder finder(cube, 0, smallFrames(costs), best);
      REQUIRE(reaches(each.good, finder, best));
      CHECK(best.all().size() == 3);
      for (const Solution& solution : best.all()) checkSolves(solution, cube, costs);
    }
  }
}

TEST_CASE("two-phase: cubes that are in H on every axis, or symmetric, are solved too") {
  const Costs costs = costsOf("htm");
  for (const char* scramble : {"R R'", "R2 U2 F2 L2 D2 B2 R2 F2 U2 L2 B2 D2 R2 U2 F2",
                               "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2"}) {
    const Cube cube = readCube(scramble);
    BestSolutions best(costs, 1, 60);
    Finder finder(cube, 0, smallFrames(costs), best);
    REQUIRE(reaches(23, finder, best));
    checkSolves(best.best(), cube, costs);
  }
}

TEST_CASE("two-phase: threads share one search") {
  const Costs costs = costsOf("htm");
  std::mt19937_64 random(2);
  const Cube cube = randomCube(random);
  BestSolutions best(costs, 1, 60);
  Finder finder(cube, 0, smallFrames(costs), best);
  runOnThreads(3, [&] { reaches(20, finder, best); });
  REQUIRE(best.leastCost() <= 20);
  checkSolves(best.best(), cube, costs);
}

TEST_CASE("two-phase: turns that meet at a seam are costed as one") {
  BestSolutions best(costsOf("htm"), 2, 60);
  const AxialMove r = {Axis::RL, turnOf(1, 0)};
  const AxialMove r2 = {Axis::RL, turnOf(2, 0)};
  const AxialMove u = {Axis::UD, turnOf(1, 0)};
  best.offer({r, u, inverse(u), r2}, 0);
  best.offer({inverse(r)}, 0);
  CHECK(best.all() == std::vector<Solution>{{1, {inverse(r)}}});
  best.offer({r, u}, 0);
  CHECK(best.limit() == 1);
}

}  // namespace
}  // namespace cubestar::two_phase

#include "solver/search/deadline.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <random>
#include <set>

#include "cubestar/cubestar.hpp"
#include "tests/support/test_databases.hpp"

namespace cubestar {
namespace {

using Seconds = std::chrono::duration<double>;

constexpr Seconds kAmple(600);
constexpr Seconds kNoTime(1e-9);

/// Its memory has no room for the finder's large tables.
const Solver& solverWithSet() {
  static const Solver kSolver({.directory = testDatabases(), .memory = 64 << 20, .threads = 2});
  return kSolver;
}

Solver solverWithoutSet(Metric metric = Metric::Htm) {
  return Solver(
      {.metric = metric, .memory = 64 << 20, .threads = 2, .lazy = true, .inMemory = true});
}

Cube someCube(std::uint64_t seed) {
  std::mt19937_64 random(seed);
  return randomCube(random);
}

void checkUnproved(const Result& result, const Cube& cube, Metric metric = Metric::Htm) {
  CHECK(isSolved(cube * Cube(result.solution)));
  CHECK(result.length == lengthOf(result.solution, metric));
  CHECK(result.lowerBound < result.length);
}

std::vector<Moves> listOf(const Cube& cube, const ListOptions& list, const SearchOptions& options) {
  std::vector<Moves> solutions;
  const auto add = [&](const Moves& solution) { solutions.push_back(solution); };
  const Result result = solverWithSet().enumerate(cube, list, add, options);
  CHECK(result.solution == solutions.at(0));
  return solutions;
}

TEST_CASE("deadline: there are moves however early it is, in slices too, with no databases") {
  const Cube cube = someCube(1);
  const Result result = solverWithoutSet(Metric::Stm).solve(cube, {.within = kNoTime});
  CHECK(result.status == Status::Solved);
  checkUnproved(result, cube, Metric::Stm);
}

TEST_CASE("deadline: given time, the lengths are those of a plain search, and proved") {
  std::mt19937_64 random(3);
  const Solver bare = solverWithoutSet();
  for (int length = 0; length <= 12; ++length) {
    const Cube cube(randomMoves(length, Metric::Htm, random));
    const int shortest = solverWithSet().solve(cube).length;
    for (const Result& result :
         {solverWithSet().solve(cube, {.within = kAmple}),
          solverWithSet().solve(cube, {.accept = std::max(shortest - 1, 0)}),
          (length <= 8 ? bare : solverWithSet()).solve(cube, {.within = kAmple})}) {
      CHECK(result.status == Status::Optimal);
      CHECK(result.length == shortest);
      CHECK(result.lowerBound == shortest);
      CHECK(isSolved(cube * Cube(result.solution)));
    }
  }
}

TEST_CASE("deadline: each improvement is reported, until one is accepted") {
  const Cube cube = someCube(2);
  std::vector<Moves> reported;
  const Result result = solverWithSet().solve(
      cube,
      {.accept = 19, .onImprovement = [&](const Moves& moves) { reported.push_back(moves); }});
  CHECK(result.status == Status::Solved);
  CHECK(result.length <= 19);
  checkUnproved(result, cube);
  REQUIRE_FALSE(reported.empty());
  CHECK(reported.back() == result.solution);
  CHECK(std::ranges::adjacent_find(reported, std::less_equal(), &Moves::size) == reported.end());
}

TEST_CASE("deadline: a stop returns the best so far, of a plain search too") {
  const Cube superflip = readCube("U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2");
  for (const bool isPlain : {false, true}) {
    const Cube cube = isPlain ? superflip : someCube(4);
    std::stop_source stop;
    SearchOptions options = {.stop = stop.get_token(),
                             .onImprovement = [&](const Moves&) { stop.request_stop(); }};
    if (!isPlain) options.within = kAmple;
    const Result result = solverWithSet().solve(cube, options);
    CHECK(result.status == Status::Stopped);
    checkUnproved(result, cube);
  }
}

TEST_CASE("deadline: the rest of the question holds") {
  const Cube cube = someCube(5);
  SUBCASE("a goal and free moves") {
    const SearchOptions options = {
        .goal = someCube(6), .before = readMoveSet("U y"), .after = readMoveSet("U"), .accept = 21};
    const Result result = solverWithSet().solve(cube, options);
    CHECK(result.status == Status::Solved);
    SearchOptions briefly = options;
    briefly.maxLength = 0;
    CHECK(solverWithSet().verify(cube, result.solution, briefly).status != Status::NotASolution);
  }
  SUBCASE("a greatest length") {
    const Result result = solverWithSet().solve(cube, {.maxLength = 11, .within = kNoTime});
    CHECK(result.status == Status::NoSolution);
    CHECK(result.lowerBound > 11);
  }
  SUBCASE("a goal that the finder cannot serve") {
    const Result result =
        solverWithSet().solve(cube, {.goal = *Goal::named("cross"), .within = kNoTime});
    CHECK(result.status == Status::Optimal);
  }
}

TEST_CASE("deadline: a list has the best that were found, each once") {
  const Cube cube = someCube(7);
  const std::vector<Moves> solutions = listOf(cube, {.count = 5}, {.accept = 21});
  CHECK(std::set(solutions.begin(), solutions.end()).size() == 5);
  CHECK(std::ranges::is_sorted(solutions, {}, &Moves::size));
  CHECK(solutions.back().size() <= 21);
  for (const Moves& solution : solutions) CHECK(isSolved(cube * Cube(solution)));
}

TEST_CASE("deadline: given time, a list has the lengths of the shortest") {
  const Cube cube = readCube("R2 L2 U2 D2 F2 B2");
  for (const bool unique : {false, true}) {
    const ListOptions list = {.count = unique ? 3U : 8U, .unique = unique, .best = true};
    CHECK(std::ranges::equal(listOf(cube, list, {.within = kAmple}), listOf(cube, list, {}), {},
                             &Moves::size, &Moves::size));
  }
}

}  // namespace
}  // namespace cubestar

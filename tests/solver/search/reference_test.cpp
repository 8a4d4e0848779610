#include "solver/search/reference.hpp"

#include <doctest/doctest.h>

#include <limits>
#include <optional>

#include "tests/support/distance_tables.hpp"
#include "tests/support/meet_in_the_middle.hpp"

namespace cubestar {
namespace {

using enum Face;

ReferenceSearch searchWith(Metric metric, FaceTurnSet moves = moveSetOf({})) {
  return {testCorners(metric), testEdges(metric), metric, moves};
}

bool always() { return true; }

std::vector<FaceTurnSet> someMoveSets() {
  return {moveSetOf({}), moveSetOf({{R, 1}, {U, 1}}), moveSetOf({{U, 1}, {D, 1}, {R, 2}, {F, 2}})};
}

Cube scramble(FaceTurnSet set, int turns, std::mt19937_64& random) {
  const Moves moves = movesIn(set);
  Moves word;
  while (std::ssize(word) < turns) {
    const Move move = moves[randomBelow(static_cast<int>(moves.size()), random)];
    if (word.empty() || word.back().face != move.face) word.push_back(move);
  }
  return Cube(word);
}

/// Raises the bound as IDA* does.
std::optional<Moves> solveWithin(const ReferenceSearch& search, const Cube& cube, int limit) {
  std::optional<Moves> solution;
  const auto keep = [&](const Moves& moves) {
    solution = moves;
    return false;
  };
  for (int length = 0; !solution && length <= limit;) {
    length = search.searchRound(cube, length, keep, always).nextLength;
  }
  return solution;
}

/// Tries every canonical sequence of the length, in order.
void listByBruteForce(const Cube& cube, int length, Metric metric, const Moves& moves, Moves& path,
                      std::vector<Moves>& solutions) {
  if (length == 0 && cube == Cube()) solutions.push_back(path);
  for (const Move move : moves) {
    if (costOf(move, metric) > length) continue;
    if (!path.empty() && !mayFollow(path.back().face, move.face)) continue;
    path.push_back(move);
    listByBruteForce(cube * Cube(move), length - costOf(move, metric), metric, moves, path,
                     solutions);
    path.pop_back();
  }
}

std::vector<Moves> listOf(const ReferenceSearch& search, const Cube& cube, int length) {
  std::vector<Moves> solutions;
  const auto keep = [&](const Moves& moves) {
    solutions.push_back(moves);
    return true;
  };
  CHECK(search.searchRound(cube, length, keep, always).finished);
  return solutions;
}

TEST_CASE("reference: finds the lengths that meeting in the middle finds") {
  std::mt19937_64 random(17);
  for (const Metric metric : {Metric::Htm, Metric::Qtm}) {
    const int halfDepth = metric == Metric::Htm ? 4 : 5;
    for (const FaceTurnSet moves : someMoveSets()) {
      const ReferenceSearch search = searchWith(metric, moves);
      const MeetInTheMiddle oracle(metric, moves, halfDepth);
      for (int i = 0; i < 100; ++i) {
        const Cube cube = scramble(moves, i % 10, random);
        const std::optional<Moves> solution = solveWithin(search, cube, 2 * halfDepth);
        REQUIRE((solution ? lengthOf(*solution, metric) : -1) ==
                oracle.distance(cube).value_or(-1));
        if (solution) REQUIRE(cube * Cube(*solution) == Cube());
      }
    }
  }
}

TEST_CASE("reference: a round lists what brute force lists, longer solutions included") {
  const FaceTurnSet moves = moveSetOf({{U, 2}, {D, 2}, {R, 2}, {L, 1}});
  const std::vector<Moves> scrambles = {
      {}, {{L, 1}}, {{R, 2}, {U, 2}, {R, 2}, {U, 2}}, {{U, 2}, {D, 2}, {R, 2}, {L, 2}}};
  for (const Metric metric : {Metric::Htm, Metric::Qtm}) {
    const ReferenceSearch search = searchWith(metric, moves);
    std::size_t total = 0;
    for (const Moves& each : scrambles) {
      for (int length = 0; length <= (metric == Metric::Htm ? 9 : 17); ++length) {
        Moves path;
        std::vector<Moves> expected;
        listByBruteForce(Cube(each), length, metric, movesIn(moves), path, expected);
        CHECK(listOf(search, Cube(each), length) == expected);
        total += expected.size();
      }
    }
    CHECK(total > 2 * scrambles.size());
  }
}

TEST_CASE("reference: flipped edges, which neither database sees, are not taken for solved") {
  Cube cube;
  setEdge(cube, 10, {10, 1});
  setEdge(cube, 11, {11, 1});
  CHECK_FALSE(solveWithin(searchWith(Metric::Htm), cube, 9));
}

TEST_CASE("reference: the next length is the least estimate that was too high, if there is one") {
  const auto any = [](const Moves& /*solution*/) { return true; };
  const Cube three(Moves{{R, 1}, {U, 2}, {F, 1}});
  const auto outcome = searchWith(Metric::Htm).searchRound(three, 0, any, always);
  CHECK(outcome.nextLength == 3);
  CHECK(outcome.probes == 2);
  CHECK(searchWith(Metric::Qtm).searchRound(three, 4, any, always).nextLength == 6);
  const ReferenceSearch oneFace = searchWith(Metric::Htm, moveSetOf({{R, 1}}));
  CHECK(oneFace.searchRound(three, 20, any, always).nextLength == std::numeric_limits<int>::max());
}

TEST_CASE("reference: either callback ends a round") {
  std::mt19937_64 random(18);
  const ReferenceSearch search = searchWith(Metric::Htm);
  int calls = 0;
  const auto refuse = [&](const auto&... /*solution*/) { return ++calls < 0; };
  CHECK_FALSE(search.searchRound(Cube(), 8, refuse, always).finished);
  CHECK(calls == 1);
  const auto outcome = search.searchRound(randomCube(random), 15, refuse, refuse);
  CHECK_FALSE(outcome.finished);
  CHECK(outcome.probes < 20'000);
  CHECK(calls == 2);
}

}  // namespace
}  // namespace cubestar

#include "solver/search/question/reach.hpp"

#include <doctest/doctest.h>

#include <set>

#include "tests/support/sample_positions.hpp"

namespace cubestar {
namespace {

Reach reachOf(const char* moves) { return Reach(StepTable(Metric::Htm, readMoveSet(moves))); }

TEST_CASE("reach: well-known groups have their orders") {
  CHECK(reachOf("R").positionCount() == 4);
  CHECK(reachOf("R2 U2").positionCount() == 12);
  CHECK(reachOf("R U").positionCount() == 73'483'200);
  CHECK(reachOf("M U").positionCount() == 184'320);
  CHECK(reachOf("U2 R2 F2 D2 L2 B2").positionCount() == 663'552);
  CHECK(reachOf("U D R2 L2 F2 B2").positionCount() == 19'508'428'800);
  CHECK(reachOf("R U F").positionCount() == 170'659'735'142'400);
  CHECK(reachOf("U D R L F2 B2").positionCount() == doctest::Approx(kPositionCount / 2048));
  CHECK(reachOf("U R F L B2").positionCount() <= kPositionCount);
}

TEST_CASE("reach: any moves reach any goal from their own scrambles") {
  std::mt19937_64 random(15);
  for (int i = 0; i < 200; ++i) {
    const MoveSet moves = randomMoveSet(random);
    const Target target(i % 2 == 0 ? Goal() : randomMask(random));
    CAPTURE(toString(moves));
    const Reach reach({Metric::Htm, moves});
    CHECK(reach.leadsTo(Cube(scrambleWith(moves, 50, random)).inverse(), target));
  }
}

TEST_CASE("reach: it says just what a walk through a whole small group finds") {
  std::mt19937_64 random(16);
  int reached = 0;
  int missed = 0;
  for (const char* letters : {"R2 U2 F2", "M U2", "M2 U", "U D", "r2 U2", "M E S"}) {
    const Moves moves = readMoveSet(letters).members();
    std::vector<std::pair<Cube, Orientation>> members = {{}};
    std::set<std::pair<Look, Look>> seen;
    for (std::size_t i = 0; i < members.size(); ++i) {
      for (const Move move : moves) {
        const auto [cube, held] = members[i];
        const std::pair next(cube * cubeOf(held.effectOf(move)), held.after(move));
        const Look places = {static_cast<std::uint8_t>(next.second.faceAt(Face::U)),
                             static_cast<std::uint8_t>(next.second.faceAt(Face::F))};
        if (seen.emplace(next.first.cubies, places).second) members.push_back(next);
      }
    }
    const Reach reach = reachOf(letters);
    for (int i = 0; i < 40; ++i) {
      const Target target(randomMask(random));
      const Cube cube(
          scrambleWith(readMoveSet(i % 2 == 0 ? "R2 U2 F2 D2" : "U D M2"), i % 5, random));
      const bool expected = std::ranges::any_of(
          members, [&](const auto& member) { return target.holds(cube * member.first); });
      CHECK(reach.leadsTo(cube, target) == expected);
      ++(expected ? reached : missed);
    }
  }
  CHECK(reached > 40);
  CHECK(missed > 40);
}

TEST_CASE("reach: R and U cannot flip edges or cycle three corners, whatever else is blank") {
  Cube twoFlips;
  setEdge(twoFlips, 0, {0, 1});
  setEdge(twoFlips, 1, {1, 1});
  Cube threeCorners;
  for (int i = 0; i < 3; ++i) setCorner(threeCorners, i, {(i + 1) % 3, 0});
  const auto leads = [](const char* moves, const Cube& cube, const char* goal) {
    return reachOf(moves).leadsTo(cube, Target(*goal == 0 ? Goal() : readGoal(goal)));
  };
  for (const char* goal : {"", "oll", "eo", "dr", "htr"}) {
    CHECK_FALSE(leads("R U", twoFlips, goal));
    CHECK(leads("R U F", twoFlips, goal));
  }
  for (const char* goal : {"", "coll", "cmll", "corners", "htr"}) {
    CHECK_FALSE(leads("R U", threeCorners, goal));
    CHECK(leads("R U F", threeCorners, goal));
  }
  CHECK(leads("R U", threeCorners, "oll"));
}

}  // namespace
}  // namespace cubestar

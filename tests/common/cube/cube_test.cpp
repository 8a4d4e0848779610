#include "common/cube/cube.hpp"

#include <doctest/doctest.h>

#include <set>

#include "common/cube/step_table.hpp"
#include "common/cube/symmetry.hpp"

namespace cubestar {
namespace {

int orderOf(const Cube& cube) {
  int order = 1;
  for (Cube power = cube; !isSolved(power); power = power * cube) ++order;
  return order;
}

std::vector<std::size_t> positionsByDepth(Metric metric, int depth) {
  std::set<decltype(Cube::cubies)> seen = {Cube().cubies};
  std::vector<Cube> level = {Cube()};
  std::vector<std::size_t> counts = {1};
  while (static_cast<int>(counts.size()) <= depth) {
    std::vector<Cube> next;
    for (const Cube& cube : level) {
      for (const Move move : kMoves) {
        const Cube child = cube * Cube(move);
        if (costOf(move, metric) == 1 && seen.insert(child.cubies).second) next.push_back(child);
      }
    }
    counts.push_back(next.size());
    level = std::move(next);
  }
  return counts;
}

TEST_CASE("cube: obeys the group laws") {
  std::mt19937_64 random(1);
  for (int i = 0; i < 200; ++i) {
    const Cube a = randomCube(random);
    const Cube b = randomCube(random);
    const Cube c = randomCube(random);
    CHECK(isSolvable(a));
    CHECK(isSolvable(a * b));
    CHECK((a * b) * c == a * (b * c));
    CHECK(a * Cube() == a);
    CHECK(isSolved(a * a.inverse()));
    CHECK((a * b).inverse() == b.inverse() * a.inverse());
  }
}

TEST_CASE("cube: U carries the front edge to the left, and known sequences have their orders") {
  CHECK(edgeAt(Cube(Move{Face::U, 1}), 1).piece == 0);
  CHECK(orderOf(Cube(Moves{{Face::R, 1}, {Face::U, 1}})) == 105);
  CHECK(orderOf(Cube(Moves{{Face::R, 1}, {Face::U, 3}})) == 63);
  CHECK(orderOf(Cube(
            Moves{{Face::R, 1}, {Face::U, 2}, {Face::D, 3}, {Face::B, 1}, {Face::D, 3}})) == 1260);
}

TEST_CASE("cube: has the published numbers of positions and canonical sequences") {
  CHECK(positionsByDepth(Metric::Htm, 4) == std::vector<std::size_t>{1, 18, 243, 3240, 43239});
  CHECK(positionsByDepth(Metric::Qtm, 5) ==
        std::vector<std::size_t>{1, 12, 114, 1068, 10011, 93840});
  CHECK(countSequences(Metric::Htm, 4).back() == 43254);
  CHECK(countSequences(Metric::Htm, 5).back() == 577368);
  CHECK(countSequences(Metric::Qtm, 6).back() == 879624);
}

TEST_CASE("cube: a flipped, twisted, swapped or doubled piece is not solvable") {
  Cube flipped;
  setEdge(flipped, 0, {0, 1});
  Cube twisted;
  setCorner(twisted, 0, {0, 1});
  Cube swapped;
  std::swap(swapped.cubies[0], swapped.cubies[1]);
  Cube doubled;
  setEdge(doubled, 0, {1, 0});
  for (const Cube& cube : {flipped, twisted, swapped, doubled}) CHECK_FALSE(isSolvable(cube));
}

TEST_CASE("symmetry: maps a scramble and its cube alike") {
  std::mt19937_64 random(2);
  REQUIRE(Symmetry::all().size() == kSymmetryCount);
  const Symmetry other = Symmetry::clockwiseAbout(Face::R);
  for (const Symmetry& symmetry : Symmetry::all()) {
    Moves moves = randomMoves(25, Metric::Htm, random);
    const Cube cube(moves);
    for (Move& move : moves) move = symmetry(move);
    CHECK(symmetry(cube) == Cube(moves));
    CHECK(symmetry.inverse()(symmetry(cube)) == cube);
    CHECK((symmetry * other)(cube) == other(symmetry(cube)));
    if (!symmetry.isMirror()) {
      CHECK(symmetry(cube) == symmetry.asCube().inverse() * cube * symmetry.asCube());
    }
  }
}

}  // namespace
}  // namespace cubestar

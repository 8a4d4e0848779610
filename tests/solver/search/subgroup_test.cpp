#include "solver/search/subgroup.hpp"

#include <doctest/doctest.h>

#include <utility>

namespace cubestar {
namespace {

using enum Face;

/// The cube's own order passes 64 bits.
__extension__ using Order = unsigned __int128;

Order orderOf(const Moves& moves) {
  Order order = 1;
  for (const int size : Subgroup(moveSetOf(moves)).orbitSizes()) order *= size;
  return order;
}

TEST_CASE("subgroup: well-known groups have their orders") {
  const Order whole = Order{43'252'003'274'489'856} * 1000;
  CHECK(orderOf({{R, 1}}) == 4);
  CHECK(orderOf({{R, 2}, {U, 2}}) == 12);
  CHECK(orderOf({{R, 1}, {U, 1}}) == 73'483'200);
  CHECK(orderOf({{U, 2}, {R, 2}, {F, 2}, {D, 2}, {L, 2}, {B, 2}}) == 663'552);
  CHECK(orderOf({{U, 1}, {D, 1}, {R, 2}, {L, 2}, {F, 2}, {B, 2}}) == 19'508'428'800);
  CHECK(orderOf({{R, 1}, {U, 1}, {F, 1}}) == 170'659'735'142'400);
  CHECK(orderOf({{U, 1}, {D, 1}, {R, 1}, {L, 1}, {F, 2}, {B, 2}}) == whole / 2048);
  CHECK(orderOf({{U, 1}, {R, 1}, {F, 1}, {D, 1}, {L, 1}}) == whole);
  CHECK(orderOf({}) == whole);
}

TEST_CASE("subgroup: each of the 729 move sets contains its own scrambles") {
  std::mt19937_64 random(15);
  for (int code = 0; code < 729; ++code) {
    Moves named;  // Each face is left out, free, or held to half turns.
    for (int face = 0, rest = code; face < kFaceCount; ++face, rest /= 3) {
      if (rest % 3 != 0) named.push_back({kFaces[face], static_cast<std::uint8_t>(rest % 3)});
    }
    const Subgroup group(moveSetOf(named));
    const Moves moves = movesIn(moveSetOf(named));
    Cube cube;
    for (int i = 0; i < 100; ++i) {
      cube = cube * Cube(moves[randomBelow(static_cast<int>(moves.size()), random)]);
      REQUIRE(group.contains(cube));
    }
  }
}

TEST_CASE("subgroup: positions out of reach are refused") {
  CHECK_FALSE(Subgroup(moveSetOf({{R, 1}, {U, 1}, {F, 1}})).contains(Cube(Move{B, 1})));
  CHECK_FALSE(Subgroup(moveSetOf({{R, 2}, {U, 1}})).contains(Cube(Move{R, 1})));
  CHECK_FALSE(Subgroup(FaceTurnSet()).contains(Cube(Move{U, 2})));

  // These disturb only pieces of the U layer, yet R and U cannot make them.
  Cube twoFlips;
  setEdge(twoFlips, 0, {0, 1});
  setEdge(twoFlips, 1, {1, 1});
  Cube threeCorners;
  for (int i = 0; i < 3; ++i) setCorner(threeCorners, i, {(i + 1) % 3, 0});
  for (const Cube& cube : {twoFlips, threeCorners}) {
    CHECK_FALSE(Subgroup(moveSetOf({{R, 1}, {U, 1}})).contains(cube));
    CHECK(Subgroup(moveSetOf({{R, 1}, {U, 1}, {F, 1}})).contains(cube));
  }
}

TEST_CASE("subgroup: five faces reach every solvable cube, and no other") {
  std::mt19937_64 random(16);
  const Subgroup group(moveSetOf({{U, 1}, {R, 1}, {F, 1}, {L, 1}, {B, 1}}));
  Cube flipped;
  setEdge(flipped, 11, {11, 1});
  Cube twisted;
  setCorner(twisted, 7, {7, 2});
  Cube swapped;
  std::swap(swapped.cubies[0], swapped.cubies[1]);
  for (int i = 0; i < 200; ++i) {
    const Cube cube = randomCube(random);
    CHECK(group.contains(cube));
    for (const Cube& fault : {flipped, twisted, swapped}) CHECK_FALSE(group.contains(cube * fault));
  }
}

}  // namespace
}  // namespace cubestar

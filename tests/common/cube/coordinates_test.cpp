#include "common/cube/coordinates.hpp"

#include <doctest/doctest.h>

#include <algorithm>

namespace cubestar {
namespace {

TEST_CASE("coordinates: permutations are ranked in lexicographic order") {
  std::array<std::uint8_t, 8> pieces = {0, 1, 2, 3, 4, 5, 6, 7};
  int rank = 0;
  do {
    REQUIRE(rankOf<8, 8>([&](int i) { return pieces[i]; }) == rank);
    REQUIRE(withRank<8, 8>(rank) == pieces);
    ++rank;
  } while (std::next_permutation(pieces.begin(), pieces.end()));
  CHECK(rank == kOrdersOfEight);
}

TEST_CASE("coordinates: every slice, twist and flip survives a round trip") {
  for (int slice = 0; slice < kSlicePlacesCount; ++slice) {
    const auto places = withRank<kEdgeCount, kSliceSize>(slice);
    REQUIRE(rankOf<kEdgeCount, kSliceSize>([&](int i) { return places[i]; }) == slice);
  }
  Coordinates position = coordinatesOf(Cube());
  for (Coordinate i = 0; i < kTwistCount; ++i) {
    position.corners.twist = i;
    position.flip = i % kFlipCount;
    REQUIRE(isSolvable(cubeOf(position)));
    REQUIRE(coordinatesOf(cubeOf(position)) == position);
  }
}

TEST_CASE("coordinates: they determine the cube, and move tables agree with cubies") {
  std::mt19937_64 random(11);
  for (int i = 0; i < 10'000; ++i) {
    const Cube cube = randomCube(random);
    const Coordinates position = coordinatesOf(cube);
    REQUIRE(cubeOf(position) == cube);
    for (const Move move : kMoves) {
      REQUIRE(MoveTables::get().after(position, move) == coordinatesOf(cube * Cube(move)));
      REQUIRE(MoveTables::get().after(edgePlacesOf(cube), move) == edgePlacesOf(cube * Cube(move)));
    }
  }
}

}  // namespace
}  // namespace cubestar

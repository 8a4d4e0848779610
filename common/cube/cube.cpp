#include "common/cube/cube.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "common/cube/orientation.hpp"
#include "common/cube/symmetry.hpp"

namespace cubestar {
namespace {

using Row = std::span<const std::uint8_t>;

Row edgesOf(const Cube& cube) { return {cube.cubies.data(), kEdgeCount}; }
Row cornersOf(const Cube& cube) { return {cube.cubies.data() + kCornerRow, kCornerCount}; }

int parityOf(Row row) {
  int inversions = 0;
  for (std::size_t i = 0; i < row.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      inversions += static_cast<int>(unpackCubie(row[j]).piece > unpackCubie(row[i]).piece);
    }
  }
  return inversions % 2;
}

int orientationSum(Row row) {
  int sum = 0;
  for (const std::uint8_t byte : row) sum += unpackCubie(byte).orientation;
  return sum;
}

bool hasEveryPiece(Row row, int orientations) {
  unsigned seen = 0;
  for (const std::uint8_t byte : row) {
    if (unpackCubie(byte).orientation < orientations) seen |= 1U << unpackCubie(byte).piece;
  }
  return seen == (1U << row.size()) - 1;
}

bool hasPlainPadding(const Cube& cube) {
  Cube plain;
  std::ranges::copy(edgesOf(cube), plain.cubies.begin());
  std::ranges::copy(cornersOf(cube), plain.cubies.begin() + kCornerRow);
  return cube == plain;
}

/// Shuffles the pieces and gives them random orientations that sum to zero.
void scatter(std::span<std::uint8_t> row, int orientations, std::mt19937_64& random) {
  int sum = 0;
  for (int i = static_cast<int>(row.size()) - 1; i >= 0; --i) {
    std::swap(row[i], row[randomBelow(i + 1, random)]);
    const int orientation =
        i > 0 ? randomBelow(orientations, random) : (orientations - sum) % orientations;
    row[i] = packCubie({row[i], orientation});
    sum = (sum + orientation) % orientations;
  }
}

/// A face turn is the whole cube's rotation about that face, applied to one layer.
Cube quarterTurn(Face face) {
  const Cube whole = Symmetry::clockwiseAbout(face).asCube();
  Cube turn;
  for (int i = 0; i < kEdgeCount; ++i) {
    if (std::ranges::count(kEdgeFaces[i], face) != 0) setEdge(turn, i, edgeAt(whole, i));
  }
  for (int i = 0; i < kCornerCount; ++i) {
    if (std::ranges::count(kCornerFaces[i], face) != 0) setCorner(turn, i, cornerAt(whole, i));
  }
  return turn;
}

const Cube& cubeOf(Move move) {
  static const auto kCubes = [] {
    std::array<Cube, kMoveCount> cubes;
    for (const Move each : kMoves) {
      const int i = indexOf(each);
      cubes[i] = each.quarters == 1 ? quarterTurn(each.face)
                                    : cubes[i - 1] * cubes[indexOf(Move{each.face, 1})];
    }
    return cubes;
  }();
  return kCubes[indexOf(move)];
}

}  // namespace

Cube::Cube(Move move) {
  requireMove(move);
  *this = move.layers == Layers::Outer ? cubeOf(move) : Cube(Moves{move});
}

Cube::Cube(const Moves& moves) {
  for (const Move move : faceTurnsOf(moves, Held::AtStart)) *this = *this * cubeOf(move);
}

Cube Cube::operator*(const Cube& then) const {
  Cube product;
  for (int i = 0; i < kEdgeCount; ++i) {
    const Cubie from = edgeAt(then, i);
    product.cubies[i] = cubies[from.piece] ^ packCubie({0, from.orientation});
  }
  for (int i = 0; i < kCornerCount; ++i) {
    const Cubie from = cornerAt(then, i);
    const auto sum = static_cast<std::uint8_t>(cubies[kCornerRow + from.piece] +
                                               packCubie({0, from.orientation}));
    // Taking three from a twist below three wraps round, so the lesser is the twist modulo 3.
    product.cubies[kCornerRow + i] =
        std::min(sum, static_cast<std::uint8_t>(sum - packCubie({0, 3})));
  }
  return product;
}

Cube Cube::inverse() const {
  Cube result;
  for (int i = 0; i < kEdgeCount; ++i) {
    const Cubie edge = edgeAt(*this, i);
    setEdge(result, edge.piece, {i, edge.orientation});
  }
  for (int i = 0; i < kCornerCount; ++i) {
    const Cubie corner = cornerAt(*this, i);
    setCorner(result, corner.piece, {i, (3 - corner.orientation) % 3});
  }
  return result;
}

int cornerParity(const Cube& cube) { return parityOf(cornersOf(cube)); }
int edgeParity(const Cube& cube) { return parityOf(edgesOf(cube)); }
int totalFlip(const Cube& cube) { return orientationSum(edgesOf(cube)) % 2; }
int totalTwist(const Cube& cube) { return orientationSum(cornersOf(cube)) % 3; }

bool isSolvable(const Cube& cube) {
  return hasPlainPadding(cube) && hasEveryPiece(edgesOf(cube), 2) &&
         hasEveryPiece(cornersOf(cube), 3) && totalFlip(cube) == 0 && totalTwist(cube) == 0 &&
         cornerParity(cube) == edgeParity(cube);
}

int randomBelow(int bound, std::mt19937_64& random) {
  return static_cast<int>(random() % static_cast<std::uint64_t>(bound));  // biased by under 2^-32
}

Cube randomCube(std::mt19937_64& random) {
  Cube cube;
  scatter({cube.cubies.data(), kEdgeCount}, 2, random);
  scatter({cube.cubies.data() + kCornerRow, kCornerCount}, 3, random);
  if (cornerParity(cube) != edgeParity(cube)) std::swap(cube.cubies[0], cube.cubies[1]);
  return cube;
}

}  // namespace cubestar

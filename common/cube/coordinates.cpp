#include "common/cube/coordinates.hpp"

namespace cubestar {
namespace {

/// The digits of a twist or flip, and a last one that makes their sum a multiple of the base.
template <int Base, int Count>
std::array<std::uint8_t, Count> orientationsOf(int coordinate) {
  std::array<std::uint8_t, Count> orientations{};
  int sum = 0;
  for (int i = Count - 2; i >= 0; --i, coordinate /= Base) {
    orientations[i] = static_cast<std::uint8_t>(coordinate % Base);
    sum += orientations[i];
  }
  orientations.back() = static_cast<std::uint8_t>((Base - sum % Base) % Base);
  return orientations;
}

Coordinate flipOf(const Cube& cube) {
  return orientationCoordinate<2, kEdgeCount>([&](int i) { return edgeAt(cube, i).orientation; });
}

Cube cubeWith(CornerCoordinates corners, Coordinate flip, const EdgePlaces& places) {
  const auto pieces = withRank<kCornerCount, kCornerCount>(corners.permutation);
  const auto twists = cornerOrientationsOf(corners.twist);
  const auto flips = orientationsOf<2, kEdgeCount>(flip);
  Cube cube;
  for (int i = 0; i < kCornerCount; ++i) setCorner(cube, i, {pieces[i], twists[i]});
  for (int i = 0; i < kEdgeCount; ++i) setEdge(cube, places[i], {i, flips[places[i]]});
  return cube;
}

/// `turned(coordinate, move)` is asked for clockwise quarter turns only; the rest are their powers.
template <class Turned>
MoveTables::Table tabulate(int count, Turned turned) {
  MoveTables::Table table(count);
  for (const Face face : kFaces) {
    const Move move = {face, 1};
    const int column = indexOf(move);
    for (int i = 0; i < count; ++i) table[i][column] = turned(static_cast<Coordinate>(i), move);
    for (auto& row : table) {
      row[column + 1] = table[row[column]][column];
      row[column + 2] = table[row[column + 1]][column];
    }
  }
  return table;
}

}  // namespace

std::array<std::uint8_t, kCornerCount> cornerOrientationsOf(Coordinate twist) {
  return orientationsOf<3, kCornerCount>(twist);
}

Coordinates coordinatesOf(const Cube& cube) {
  return {cornerCoordinatesOf(cube), sliceCoordinatesOf(edgePlacesOf(cube)), flipOf(cube)};
}

Cube cubeOf(const Coordinates& coordinates) {
  return cubeWith(coordinates.corners, coordinates.flip,
                  MoveTables::get().placesOf(coordinates.slices));
}

const MoveTables& MoveTables::get() {
  static const MoveTables kTables;
  return kTables;
}

MoveTables::MoveTables() : slicePlaces_(kSlicePlacesCount) {
  constexpr EdgePlaces kHome = edgePlacesOf(Cube());
  for (int i = 0; i < kSlicePlacesCount; ++i) slicePlaces_[i] = withRank<kEdgeCount, kSliceSize>(i);
  for (const Move move : kMoves) edgeDestinations_[indexOf(move)] = edgePlacesOf(Cube(move));

  cornerPermutation_ = tabulate(kOrdersOfEight, [](Coordinate permutation, Move move) {
    const Cube turn(move);
    const auto pieces = withRank<kCornerCount, kCornerCount>(permutation);
    return rankOf<kCornerCount, kCornerCount>(
        [&](int i) { return pieces[cornerAt(turn, i).piece]; });
  });
  twist_ = tabulate(kTwistCount, [&](Coordinate twist, Move move) {
    return cornerCoordinatesOf(cubeWith({0, twist}, 0, kHome) * Cube(move)).twist;
  });
  flip_ = tabulate(kFlipCount, [&](Coordinate flip, Move move) {
    return flipOf(cubeWith({0, 0}, flip, kHome) * Cube(move));
  });
  slice_ = tabulate(kSlicePlacesCount, [&](Coordinate slice, Move move) {
    return rankOf<kEdgeCount, kSliceSize>(
        [&](int i) { return edgeDestinations_[indexOf(move)][slicePlaces_[slice][i]]; });
  });
}

}  // namespace cubestar

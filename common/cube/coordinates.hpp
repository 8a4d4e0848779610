// Parts of a position as small integers, and tables of what each move does to them.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "common/cube/cube.hpp"

namespace cubestar {

using Coordinate = std::uint16_t;

inline constexpr int kOrdersOfEight = 40320;     ///< 8!
inline constexpr int kTwistCount = 2187;         ///< 3^7: the last corner follows from the others.
inline constexpr int kFlipCount = 2048;          ///< 2^11, likewise.
inline constexpr int kSlicePlacesCount = 11880;  ///< 12 x 11 x 10 x 9

/// Values up to 15, from which one is taken after another.
class ValuePool {
 public:
  /// Takes a value, and says how many of those that are left are smaller.
  constexpr int take(int value) {
    const auto smaller = static_cast<int>(smaller_ >> 4 * value & 15);
    smaller_ -= std::uint64_t{0x1111'1111'1111'1110} << 4 * value;
    return smaller;
  }

 private:
  std::uint64_t smaller_ = 0xFEDC'BA98'7654'3210;  // Nibble v counts the values left below v.
};

/// The lexicographic rank of `Length` different values, drawn from the `Choices` least in the pool.
template <int Choices, int Length, class ValueAt>
constexpr Coordinate rankOf(ValueAt valueAt, ValuePool pool = {}) {
  int rank = 0;
  for (int i = 0; i < std::min(Length, Choices - 1); ++i) {  // A last choice is no choice.
    rank = rank * (Choices - i) + pool.take(valueAt(i));
  }
  return static_cast<Coordinate>(rank);
}

/// The inverse of `rankOf`, for a full pool.
template <int Choices, int Length>
constexpr std::array<std::uint8_t, Length> withRank(std::uint32_t rank) {
  std::array<std::uint8_t, Length> values{};
  for (int i = Length - 1; i >= 0; --i) {
    values[i] = static_cast<std::uint8_t>(rank % (Choices - i));
    rank /= Choices - i;
  }
  std::uint64_t left = 0xFEDC'BA98'7654'3210;  // The values not yet taken, one to a nibble.
  for (std::uint8_t& value : values) {
    const std::uint64_t before = (std::uint64_t{1} << 4 * value) - 1;
    value = static_cast<std::uint8_t>(left >> 4 * value & 15);
    left = (left & before) | (left >> 4 & ~before);
  }
  return values;
}

/// The orientations of all places but the last, as the digits of a number.
template <int Base, int Count, class OrientationAt>
constexpr Coordinate orientationCoordinate(OrientationAt orientationAt) {
  int number = 0;
  for (int i = 0; i < Count - 1; ++i) number = Base * number + orientationAt(i);
  return static_cast<Coordinate>(number);
}

struct CornerCoordinates {
  Coordinate permutation;  ///< The rank of the pieces, read place by place.
  Coordinate twist;        ///< The first seven places' orientations, as digits in base 3.

  friend bool operator==(const CornerCoordinates&, const CornerCoordinates&) = default;
};

/// Where each edge is.
using EdgePlaces = std::array<std::uint8_t, kEdgeCount>;

inline constexpr int kSliceSize = 4;
/// For each axis, the edges that belong between its two faces.
inline constexpr std::array<std::array<std::uint8_t, kSliceSize>, kAxisCount> kSliceEdges = {
    {{8, 9, 10, 11}, {0, 2, 4, 6}, {1, 3, 5, 7}}};

/// For each axis, the rank of the places of its `kSliceEdges`. Together they give `EdgePlaces`.
using SliceCoordinates = std::array<Coordinate, kAxisCount>;

/// A whole position.
struct Coordinates {
  CornerCoordinates corners;
  SliceCoordinates slices;
  Coordinate flip;  ///< The first eleven places' orientations, as digits in base 2.

  friend bool operator==(const Coordinates&, const Coordinates&) = default;
};

constexpr CornerCoordinates cornerCoordinatesOf(const Cube& cube) {
  return {
      rankOf<kCornerCount, kCornerCount>([&](int i) { return cornerAt(cube, i).piece; }),
      orientationCoordinate<3, kCornerCount>([&](int i) { return cornerAt(cube, i).orientation; })};
}

constexpr EdgePlaces edgePlacesOf(const Cube& cube) {
  EdgePlaces places{};
  for (int i = 0; i < kEdgeCount; ++i) places[edgeAt(cube, i).piece] = static_cast<std::uint8_t>(i);
  return places;
}

constexpr Coordinate sliceCoordinateOf(const EdgePlaces& places, Axis axis) {
  return rankOf<kEdgeCount, kSliceSize>(
      [&](int i) { return places[kSliceEdges[indexOf(axis)][i]]; });
}

constexpr SliceCoordinates sliceCoordinatesOf(const EdgePlaces& places) {
  return {sliceCoordinateOf(places, Axis::UD), sliceCoordinateOf(places, Axis::RL),
          sliceCoordinateOf(places, Axis::FB)};
}

/// The orientation in each of the eight places.
std::array<std::uint8_t, kCornerCount> cornerOrientationsOf(Coordinate twist);

Coordinates coordinatesOf(const Cube& cube);
Cube cubeOf(const Coordinates& coordinates);

/// Moves on coordinates, in 2 MB of tables. The fast search has no need of them.
class MoveTables {
 public:
  /// Built on the first call.
  static const MoveTables& get();

  [[nodiscard]] CornerCoordinates after(CornerCoordinates corners, Move move) const {
    return {cornerPermutation_[corners.permutation][indexOf(move)],
            twist_[corners.twist][indexOf(move)]};
  }

  [[nodiscard]] SliceCoordinates after(SliceCoordinates slices, Move move) const {
    for (Coordinate& slice : slices) slice = slice_[slice][indexOf(move)];
    return slices;
  }

  [[nodiscard]] EdgePlaces after(EdgePlaces places, Move move) const {
    for (std::uint8_t& place : places) place = edgeDestinations_[indexOf(move)][place];
    return places;
  }

  [[nodiscard]] Coordinates after(const Coordinates& position, Move move) const {
    return {after(position.corners, move), after(position.slices, move),
            flip_[position.flip][indexOf(move)]};
  }

  /// The inverse of `sliceCoordinatesOf`.
  [[nodiscard]] EdgePlaces placesOf(SliceCoordinates slices) const {
    EdgePlaces places{};
    for (int axis = 0; axis < kAxisCount; ++axis) {
      for (int i = 0; i < kSliceSize; ++i) {
        places[kSliceEdges[axis][i]] = slicePlaces_[slices[axis]][i];
      }
    }
    return places;
  }

  using Table = std::vector<std::array<Coordinate, kMoveCount>>;

 private:
  MoveTables();

  Table cornerPermutation_;
  Table twist_;
  Table flip_;
  Table slice_;  // A move does the same to any four edges, so the slices share one table.
  std::vector<std::array<std::uint8_t, kSliceSize>> slicePlaces_;
  std::array<EdgePlaces, kMoveCount> edgeDestinations_{};
};

}  // namespace cubestar

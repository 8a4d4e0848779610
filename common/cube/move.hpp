// Faces, axes and face turns.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "cubestar/types.hpp"

namespace cubestar {

enum class Axis : std::uint8_t { UD, RL, FB };

inline constexpr int kFaceCount = 6;
inline constexpr int kAxisCount = 3;
inline constexpr int kMoveCount = 18;
inline constexpr std::array kFaces = {Face::U, Face::R, Face::F, Face::D, Face::L, Face::B};
inline constexpr std::array kAxes = {Axis::UD, Axis::RL, Axis::FB};

constexpr int indexOf(Face face) { return static_cast<int>(face); }
constexpr int indexOf(Axis axis) { return static_cast<int>(axis); }
constexpr int indexOf(Move move) { return 3 * indexOf(move.face) + move.quarters - 1; }

constexpr Axis axisOf(Face face) { return kAxes[indexOf(face) % kAxisCount]; }
constexpr Face opposite(Face face) { return kFaces[(indexOf(face) + kAxisCount) % kFaceCount]; }
constexpr char letterOf(Face face) { return "URFDLB"[indexOf(face)]; }

/// U, U2, U', R, ... in the order of `indexOf`.
inline constexpr auto kMoves = [] {
  std::array<Move, kMoveCount> moves{};
  for (int i = 0; i < kMoveCount; ++i) {
    moves[i] = {kFaces[i / 3], static_cast<std::uint8_t>(i % 3 + 1)};
  }
  return moves;
}();

constexpr Move inverse(Move move) {
  return {move.face, static_cast<std::uint8_t>(4 - move.quarters)};
}

inline Moves inverse(const Moves& moves) {
  Moves result(moves.rbegin(), moves.rend());
  for (Move& move : result) move = inverse(move);
  return result;
}

constexpr int costOf(Move move, Metric metric) {
  return metric == Metric::Qtm && move.quarters == 2 ? 2 : 1;
}

inline int lengthOf(const Moves& moves, Metric metric) {
  int length = 0;
  for (const Move move : moves) length += costOf(move, metric);
  return length;
}

/// Move pruning: a face is not turned twice running, and of `U D` and `D U` only the first counts.
constexpr bool mayFollow(Face previous, Face next) {
  return axisOf(previous) != axisOf(next) || previous < next;
}

constexpr std::string_view nameOf(Metric metric) { return metric == Metric::Htm ? "htm" : "qtm"; }

}  // namespace cubestar

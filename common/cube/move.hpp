// Faces, axes and moves.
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

/// The face turns U, U2, U', R, ... in the order of `indexOf`.
inline constexpr auto kMoves = [] {
  std::array<Move, kMoveCount> moves{};
  for (int i = 0; i < kMoveCount; ++i) {
    moves[i] = {kFaces[i / 3], static_cast<std::uint8_t>(i % 3 + 1)};
  }
  return moves;
}();

constexpr Move inverse(Move move) {
  move.quarters = static_cast<std::uint8_t>(4 - move.quarters);
  return move;
}

/// The same move, named from the face that its letter goes by: a slice or a rotation has two.
constexpr Move withUsualFace(Move move) {
  const bool unusual = move.layers == Layers::Middle
                           ? move.face == Face::U || move.face == Face::R || move.face == Face::B
                           : move.layers == Layers::All && move.face >= Face::D;
  if (!unusual) return move;
  move.face = opposite(move.face);
  return inverse(move);
}

/// Throws InputError if a caller's value is no move.
void requireMove(Move move);

inline constexpr int kLayersCount = 5;

/// A number below 90 for any move, in the order of `Move`. It leaves out whether the move is free.
constexpr int codeOf(Move move) {
  return indexOf(move) * kLayersCount + static_cast<int>(move.layers);
}

constexpr Move moveWithCode(int code) {
  Move move = kMoves[code / kLayersCount];
  move.layers = static_cast<Layers>(code % kLayersCount);
  return move;
}

/// What a move costs alone.
constexpr int costOf(Move move, Metric metric) {
  if (move.free || move.layers == Layers::All) return 0;
  const int cost = move.quarters == 2 ? metric.halfCost() : metric.quarterCost();
  return move.layers == Layers::Middle && metric.kind() == Metric::Kind::Face ? 2 * cost : cost;
}

/// What follows a length, as the `f` of `18f`.
std::string_view unitOf(Metric metric);

}  // namespace cubestar

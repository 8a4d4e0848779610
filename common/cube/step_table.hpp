// The moves of a metric and a move set, as the searches make them.
//
// Moves on one axis commute, so any run of them is one *step*: a turn of the axis's two faces
// against the centres, at the cost of its cheapest spelling. Consecutive steps lie on different
// axes, and that is all the move pruning.
//
// A slice or a wide turn tilts the cube, after which the same letters may reach other layers. A
// *grip* stands for all the ways to hold the cube in which they reach the same ones. <M,U> has four
// grips; a set of faces has one, and so has the set of all faces and slices. Grip 0 is the start.
#pragma once

#include <array>
#include <cstdint>
#include <random>
#include <span>
#include <vector>

#include "common/cube/orientation.hpp"

namespace cubestar {

struct Step {
  AxialMove move;  ///< Its turn is 0 if the step only changes the grip.
  std::uint8_t cost;
  std::uint8_t grip;  ///< After the step.

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the implied 0 for a pointer
  friend auto operator<=>(const Step&, const Step&) = default;
};

using Steps = std::vector<Step>;

/// The cost of each turn of one axis. 0: it is not allowed.
using TurnCosts = std::array<std::uint8_t, kTurnCount>;

class StepTable {
 public:
  /// An empty set stands for all the metric's moves. Throws InputError if it holds a rotation.
  StepTable(Metric metric, const MoveSet& moves);
  /// With all the metric's moves. It lasts as long as the process.
  static const StepTable& of(Metric metric);

  [[nodiscard]] Metric metric() const { return metric_; }
  /// The letters allowed, with the metric's own in place of an empty set.
  [[nodiscard]] const MoveSet& moves() const { return moves_; }
  [[nodiscard]] int gripCount() const { return static_cast<int>(steps_.size()); }
  /// The cheapest come first.
  [[nodiscard]] std::span<const Step> steps(int grip, Axis axis) const {
    return steps_[grip][indexOf(axis)];
  }
  /// By axis, the least that each turn costs in any grip.
  [[nodiscard]] const std::array<TurnCosts, kAxisCount>& costs() const { return costs_; }
  [[nodiscard]] int leastCost() const { return leastCost_; }
  [[nodiscard]] int greatestCost() const { return greatestCost_; }
  /// Whether there are sequences of more than one step.
  [[nodiscard]] bool hasSeveralAxes() const;

  /// The step that makes this move where there is one grip.
  [[nodiscard]] Step stepOf(AxialMove move) const {
    return {move, costs_[indexOf(move.axis)][move.turn], 0};
  }

  /// Appends the letters of steps that start from grip 0, and returns how the cube is then held.
  Orientation spell(std::span<const Step> steps, Moves& letters) const;

  /// How many sequences of steps have each length, up to the metric's longest.
  [[nodiscard]] const std::vector<double>& sequenceCounts() const { return sequenceCounts_; }

 private:
  struct Spelling {
    Step step;
    Moves letters;
    std::size_t next;  // The index of the orientation after it.
  };

  void listSpellings(const std::vector<Moves>& runs);
  void countSequences();

  Metric metric_;
  MoveSet moves_;
  std::vector<Orientation> orientations_;
  std::vector<std::vector<Spelling>> spellings_;  // By orientation, sorted by step.
  std::vector<std::array<Steps, kAxisCount>> steps_;
  std::array<TurnCosts, kAxisCount> costs_{};
  std::vector<double> sequenceCounts_;
  int leastCost_ = 0;
  int greatestCost_ = 0;
};

/// How many sequences of the metric's steps have each length from 0 to `longest`, at most its own.
std::vector<double> countSequences(Metric metric, int longest);

/// One of the sequences of exactly this length, all equally likely, spelled as a solution would be.
/// Throws InputError if the metric's costs cannot make the length.
Moves randomMoves(int length, Metric metric, std::mt19937_64& random);

}  // namespace cubestar

// The moves of one phase, broken into primitives, and the rule that keeps their sequences
// canonical.
//
// A primitive is a turn of one axis that no two cheaper turns can replace at the same cost: in HTM
// the 18 face turns, in QTM the 12 quarter turns, and in ATM all 45 axial moves.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "common/cube/step_table.hpp"

namespace cubestar::two_phase {

/// By axis and Turn; 0 for a turn that is not allowed. No turn costs more than two that make it,
/// and each costs as its inverse does.
using Costs = std::array<TurnCosts, kAxisCount>;

/// A bit for each primitive, by its number.
using PrimitiveSet = std::uint64_t;
inline constexpr int kMostPrimitives = kAxisCount * (kTurnCount - 1);

/// No table reaches beyond this cost, which fits in seven bits.
inline constexpr int kGreatestRadius = 120;

/// The costs once the cube has been moved by the symmetry.
Costs imageOf(const Costs& costs, const Symmetry& symmetry);
/// Those of the moves that stay within H = <U, D, R2, L2, F2, B2>.
Costs withinSubgroup(const Costs& costs);

/// The finder counts flips as Kociemba does, so that no move of H flips an edge. A Cube names the
/// stickers of two edges the other way round. This turns either way of counting into the other.
Cube withOtherFlips(const Cube& cube);

struct Primitive {
  Cube cube;  ///< With Kociemba's flips, like every cube in the finder.
  AxialMove move;
  int cost;
};

/// A way for the moves at the back of a solution to begin: with a turn that leaves H. Turns that
/// differ by half turns, such as R and R', lead to the same cosets, so they share one seam.
struct Seam {
  Primitive cheapest;
  /// The half turns by which the others differ, and what each adds to the cost. Those that phase
  /// two could make as cheaply by itself are left out. The first turns nothing.
  std::vector<Primitive> variants;
};

std::vector<Seam> seamsOf(const Costs& costs);

class Primitives {
 public:
  /// What a sequence has done to the axis that it turned last.
  using State = std::uint8_t;
  /// The state of an empty sequence.
  static constexpr State kStart = kAxisCount * kTurnCount;
  /// The state in which only primitives on the other two axes may follow.
  static State finishedWith(Axis axis) { return stateOf({axis, 0}); }

  explicit Primitives(const Costs& costs);

  [[nodiscard]] const std::vector<Primitive>& all() const { return primitives_; }
  const Primitive& operator[](int primitive) const { return primitives_[primitive]; }
  /// The number of the primitive that makes this move.
  [[nodiscard]] int numberOf(AxialMove move) const;
  [[nodiscard]] int leastCost() const { return leastCost_; }
  [[nodiscard]] PrimitiveSet costingAtLeast(int cost) const {
    return cost < std::ssize(costingAtLeast_) ? costingAtLeast_[cost] : 0;
  }

  /// Of all the ways to make a turn out of primitives, these allow just one.
  [[nodiscard]] PrimitiveSet allowedIn(State state) const { return allowed_[state]; }
  [[nodiscard]] State after(State state, int primitive) const { return next_[state][primitive]; }

  /// How many canonical sequences cost this much or less.
  [[nodiscard]] double sequencesWithin(int cost, State from = kStart) const;
  /// The greatest cost within which there are no more than so many.
  [[nodiscard]] int reachOf(double sequences) const;

 private:
  static constexpr int kStateCount = kStart + 1;
  static State stateOf(AxialMove move) { return kTurnCount * indexOf(move.axis) + move.turn; }

  void allow(State from, int primitive, AxialMove made);
  void countSequences();

  std::vector<Primitive> primitives_;
  int leastCost_ = 0;
  std::vector<PrimitiveSet> costingAtLeast_;
  std::array<PrimitiveSet, kStateCount> allowed_{};
  std::array<std::array<State, kMostPrimitives>, kStateCount> next_{};
  std::vector<std::array<double, kStateCount>> sequences_;  // By cost, then by the first state.
};

}  // namespace cubestar::two_phase

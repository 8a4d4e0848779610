// The part of phase one that is found by trying every sequence.
//
// A solution is a front A, a middle within H, and a back B, and then B * cube * A is in H. So a
// head is a word such as `R U [cube] F L`, which grows from left to right. It begins with the cube
// or with a seam, and the table of phase one supplies the rest of A.
#pragma once

#include <array>
#include <cstdint>

#include "solver/search/two_phase/finder_tables.hpp"

namespace cubestar::two_phase {

/// The cube or its inverse, in one frame.
struct View {
  const Frame* frame;
  bool inverted;
  std::uint32_t before;  ///< Passed on to each solution.
  Cube cube;
  std::array<Cube, kMostPrimitives> afterPrimitive;  ///< Each primitive, followed by the cube.
};

struct Head {
  /// No search lives to try all sequences of so many primitives.
  static constexpr int kLongest = 24;

  /// With one more primitive, whose product the caller has made.
  [[nodiscard]] Head followedBy(int primitive, const Cube& longer, const Primitives& all) const {
    Head next = *this;
    next.product = longer;
    next.state = all.after(state, primitive);
    next.cost += all[primitive].cost;
    next.primitives[next.length++] = static_cast<std::uint8_t>(primitive);
    return next;
  }

  /// With the cube as its next letter. Any primitive may follow that.
  [[nodiscard]] Head followedByCube(const Cube& longer) const {
    Head next = *this;
    next.product = longer;
    next.state = Primitives::kStart;
    next.hasCube = true;
    next.backLength = length;
    return next;
  }

  Cube product;
  const Seam* seam = nullptr;  ///< Null if the back is empty.
  int cost = 0;
  Primitives::State state = Primitives::kStart;
  bool hasCube = false;
  std::uint8_t length = 0;      ///< Of `primitives`.
  std::uint8_t backLength = 0;  ///< How many of them come before the cube.
  std::array<std::uint8_t, kLongest> primitives{};
};

/// Every way to go on with `head` until it costs `budget` or more.
struct Subtree {
  const View* view;
  Head head;
  int budget;
};

/// The moves that solve the cube as it was given. `rest` solves the head's product, once that is
/// preceded by this variant of its seam.
std::vector<AxialMove> solutionOf(const View& view, const Head& head, int variant,
                                  const std::vector<AxialMove>& rest);

}  // namespace cubestar::two_phase

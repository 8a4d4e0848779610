// A repainting of the cube, after which some pieces, or some ways of turning one, look alike.
//
// The positions that then look solved form a group K, and what can be seen of a position q is its
// coset K q. With nothing repainted, K holds the solved cube alone.
#pragma once

#include <functional>
#include <vector>

#include "common/cube/symmetry.hpp"

namespace cubestar {

/// A repainted cube, laid out as `Cube::cubies`. A piece stands for all that look like it, and one
/// that looks the same every way round has orientation 0.
using Look = decltype(Cube::cubies);

class Pattern {
 public:
  Pattern();
  explicit Pattern(const Goal::Mask& mask);

  [[nodiscard]] Look paint(const Cube& cube) const { return normalised((palette_ * cube).cubies); }
  /// The look of one cubie. `row` is 0 for an edge, and kCornerRow for a corner.
  [[nodiscard]] std::uint8_t paint(int row, Cubie cubie) const;
  /// How a repainted cube looks after the moves that make `then`.
  [[nodiscard]] Look after(const Look& look, const Cube& then) const;

  /// For each piece, the first that looks like it, turned so that the two agree.
  [[nodiscard]] const Cube& palette() const { return palette_; }
  /// For each piece, the bits of its byte that can be seen.
  [[nodiscard]] const Look& visibleBits() const { return visibleBits_; }

  [[nodiscard]] bool hidesNothing() const { return *this == Pattern(); }
  /// Whether each corner can be told from the others, which shows the parity of the permutation.
  [[nodiscard]] bool showsParity() const;
  /// The order of K.
  [[nodiscard]] double groupOrder() const;
  /// Whether all that `finer` hides, once moved by `motion`, is hidden here too.
  [[nodiscard]] bool hidesAllOf(const Pattern& finer, const Symmetry& motion) const;

  friend bool operator==(const Pattern&, const Pattern&) = default;

 private:
  [[nodiscard]] Look normalised(Look look) const;

  Cube palette_;
  Look visibleBits_{};
};

/// Whether a cubie may lie in a place. `row` is as in `Pattern::paint`.
using Fits = std::function<bool(int row, int place, Cubie cubie)>;

/// The ways to put the pieces together so that each fits, one for each look that they have in
/// `pattern`. Moves cannot make all of them. It stops once it has more than `most`.
std::vector<Cube> assemblies(const Fits& fits, const Pattern& pattern, std::size_t most);

/// The facelet that sticker `k` of a place is.
int faceletOf(int row, int place, int k);

constexpr int placesIn(int row) { return row == 0 ? kEdgeCount : kCornerCount; }
constexpr int sidesIn(int row) { return row == 0 ? 2 : 3; }
inline constexpr std::array kRows = {0, kCornerRow};

}  // namespace cubestar

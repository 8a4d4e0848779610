// The group that some cubes generate, as a stabiliser chain (Sims): its members sorted by what they
// bring to one place, those that leave that place alone by what they bring to the next, and so on.
#pragma once

#include <array>
#include <optional>
#include <set>
#include <span>
#include <vector>

#include "solver/search/question/pattern.hpp"

namespace cubestar {

class Subgroup {
 public:
  /// The 20 places, as indices of `Cube::cubies`, in the order of the chain.
  using Base = std::array<std::uint8_t, kEdgeCount + kCornerCount>;
  /// The order in which `carries` is quickest: first the places that the fewest cubies can fill.
  static Base baseFor(const Pattern& pattern, const Look& look);

  Subgroup(std::span<const Cube> generators, const Base& base);

  [[nodiscard]] double order() const;
  /// Whether some member takes a cube that looks like `from` to one that looks like `to`.
  [[nodiscard]] bool carries(const Pattern& pattern, const Look& from, const Look& to) const;

 private:
  static constexpr int kCubieByteCount = packCubie({kCornerCount - 1, 2}) + 1;

  /// The members that leave the places before one place solved.
  struct Stabiliser {
    int place;
    std::vector<Cube> generators;
    /// For each cubie that they can bring to the place, one member that brings it, and its inverse.
    struct Carrier {
      Cube cube, inverse;
    };
    std::array<std::optional<Carrier>, kCubieByteCount> carriers;
    /// By place and sticker, a number that is shared by the stickers that they can exchange.
    std::array<std::array<std::uint8_t, 3>, sizeof(Cube)> orbits;

    void findOrbits();
    /// A hash of which colours lie in which orbit. No member changes it.
    [[nodiscard]] std::uint64_t invariantOf(const Pattern& pattern, const Look& look) const;
  };

  using DeadEnds = std::set<std::pair<std::size_t, Look>>;

  bool carriesFrom(std::size_t link, const Pattern& pattern, const Look& from, const Look& to,
                   DeadEnds& deadEnds) const;
  [[nodiscard]] bool containsFrom(std::size_t link, Cube cube) const;
  void addGenerator(std::size_t link, const Cube& generator);
  void addMember(std::size_t link, const Cube& member);

  std::vector<Stabiliser> stabilisers_;
};

}  // namespace cubestar

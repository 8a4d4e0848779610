// A coordinate's values, grouped by the 16 symmetries that keep the UD axis.
#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <functional>
#include <vector>

#include "common/cube/coordinates.hpp"

namespace cubestar {

inline constexpr int kUprightCount = 16;

/// One of the first 16 of `Symmetry::all()`, as a renaming of places and pieces. The conjugate of a
/// cube with piece `p` in place `i` has piece `to[p]` in place `to[i]`; `from` undoes `to`.
struct UprightSymmetry {
  std::array<std::uint8_t, kEdgeCount> edgeTo, edgeFrom;
  std::array<std::uint8_t, kCornerCount> cornerTo, cornerFrom;
  bool mirror;
  std::uint8_t inverse;  ///< Its number among the 16.
};

using UprightSymmetries = std::array<UprightSymmetry, kUprightCount>;
const UprightSymmetries& uprightSymmetries();

class SymmetryClasses {
 public:
  /// A value's images under each of the symmetries.
  using Images = std::array<Coordinate, kUprightCount>;

  struct Class {
    Coordinate representative;
    std::bitset<kUprightCount> stabiliser;  ///< The symmetries that leave it as it is.
  };

  struct Member {
    std::uint16_t symmetry : 4;  ///< One that takes the value to its class's representative.
    std::uint16_t classIndex : 12;
  };

  /// For the values below `count`. Classes are numbered by their least value, the representative.
  SymmetryClasses(int count, const std::function<Images(Coordinate)>& imagesOf);

  [[nodiscard]] Member memberOf(Coordinate value) const { return members_[value]; }
  [[nodiscard]] const std::vector<Class>& all() const { return classes_; }

 private:
  std::vector<Member> members_;
  std::vector<Class> classes_;
};

}  // namespace cubestar

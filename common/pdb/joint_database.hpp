// The joint database of corners and edges: how far the three-colour cube is from solved, when its
// first axial move is free.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "common/cube/cube.hpp"
#include "common/pdb/joint_level.hpp"
#include "common/simd/instruction_set.hpp"

namespace cubestar {

/// The cube's key for a free move on each axis. joint_key-inl.hpp says what a key is.
std::array<std::uint64_t, kAxisCount> jointKeysOf(const Cube& cube, InstructionSet set);

class JointDatabase {
 public:
  JointDatabase(const Layout& layout, std::span<const std::byte> data, InstructionSet set);

  [[nodiscard]] InstructionSet instructionSet() const { return instructionSet_; }
  [[nodiscard]] int depth() const { return levels_.back().distance(); }
  [[nodiscard]] const std::uint64_t* words() const { return words_; }

  /// The level that best answers whether a key is within `distance`.
  [[nodiscard]] const JointLevel& levelFor(int distance) const {
    return levels_[std::min(distance, depth())];
  }

  /// False if the key is certainly farther than `distance`.
  [[nodiscard]] bool admits(std::uint64_t key, int distance) const;

  /// A lower bound on the moves that the cube needs after its first axial one.
  [[nodiscard]] int boundAfterFirstMove(const Cube& cube) const;

 private:
  std::vector<JointLevel> levels_;
  const std::uint64_t* words_;
  InstructionSet instructionSet_;
};

}  // namespace cubestar

// The joint database of corners and edges: how far the three-colour cube is from solved, when its
// first axial move is free. It is a table of its levels, and then the words of each.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "common/cube/cube.hpp"
#include "common/pdb/filter_level.hpp"
#include "common/simd/instruction_set.hpp"

namespace cubestar {

/// The cube's key for a free move on each axis. joint_key-inl.hpp says what a key is.
std::array<std::uint64_t, kAxisCount> jointKeysOf(const Cube& cube, InstructionSet set);

struct LevelShape {
  std::uint32_t distance;
  std::uint32_t bitsPerKey;
  std::uint64_t words;
};

/// How the data begin. The near levels come first, so that a short solve reads only the start of
/// the file. Rows that are not used have no words.
using LevelTable = std::array<LevelShape, 32>;

class JointDatabase {
 public:
  /// Reads the level table. Throws DatabaseError if it does not describe the data.
  JointDatabase(std::span<const std::byte> data, InstructionSet set);

  [[nodiscard]] InstructionSet instructionSet() const { return instructionSet_; }
  [[nodiscard]] int depth() const { return levels_.back().distance(); }
  [[nodiscard]] const std::vector<FilterLevel>& levels() const { return levels_; }
  [[nodiscard]] const std::uint64_t* words() const { return words_; }

  /// The level that best answers whether a key is within `distance`.
  [[nodiscard]] const FilterLevel& levelFor(int distance) const {
    return levels_[levelNumbers_[std::clamp(distance, 0, depth())]];
  }

  /// How far into the data questions about this distance, or a lesser one, may read.
  [[nodiscard]] std::uint64_t bytesWithin(int distance) const {
    return levelFor(distance).endWord() * sizeof(std::uint64_t);
  }

  /// False if the key is certainly farther than `distance`.
  [[nodiscard]] bool admits(std::uint64_t key, int distance) const;

  /// A lower bound on the length that the cube needs after its first axial move. It rests on no
  /// level beyond its own value.
  [[nodiscard]] int boundAfterFirstMove(const Cube& cube) const;

  /// Throws DatabaseError unless the keys of some short scrambles are there, as they are if this
  /// release finds and hashes keys as the generator did. They lie within `kTestedMoves`.
  void requireNearKeys(Metric metric) const;
  static constexpr int kTestedMoves = 4;

 private:
  std::vector<FilterLevel> levels_;
  std::vector<std::uint8_t> levelNumbers_;  // By distance.
  const std::uint64_t* words_;
  InstructionSet instructionSet_;
};

}  // namespace cubestar

// Breadth-first search outwards from a goal, over the cubes as its pattern shows them. It finds the
// first levels of a table, where most sequences of moves meet another.
#pragma once

#include <unordered_set>
#include <vector>

#include "solver/search/question/rules.hpp"

namespace cubestar {

struct NearCube {
  Cube cube;  ///< Made by a shortest sequence from the goal.
  std::uint8_t grip;
  std::uint8_t lastAxis;  ///< Of that sequence; kAxisCount for none.
  std::uint16_t distance;
};

class GoalNeighbourhood {
 public:
  explicit GoalNeighbourhood(const Rules& rules);

  /// Searches one distance more.
  void extend();

  [[nodiscard]] int depth() const { return static_cast<int>(layerStarts_.size()) - 1; }
  /// Nearest first.
  [[nodiscard]] const std::vector<NearCube>& cubes() const { return cubes_; }

  /// For each distance, about how many keys there are within it, counting as new all that sequences
  /// reach from here on. It is the work of marking them.
  [[nodiscard]] std::vector<double> countKeys(int farthest) const;

 private:
  void add(const NearCube& near);

  const Rules& rules_;
  std::vector<NearCube> cubes_;
  std::vector<std::size_t> layerStarts_;
  std::unordered_set<Cube> seen_;  // Looks, with the grip in a byte of the padding.
};

}  // namespace cubestar

// Breadth-first search over the three-colour cubes, one of each class under the 48 symmetries.
#pragma once

#include <optional>
#include <vector>

#include "common/cube/cube.hpp"

namespace cubestar {

struct CosetClass {
  Cube cube;                     ///< Made by a shortest sequence that leads to the class.
  std::optional<Axis> lastAxis;  ///< Of that sequence.
};

/// The classes at each distance from 0, until `depth` or the first level of `enough` classes.
std::vector<std::vector<CosetClass>> searchCosets(Metric metric, int depth, std::size_t enough);

}  // namespace cubestar

// Breadth-first search over the three-colour cubes, one of each class under the 48 symmetries.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "common/cube/cube.hpp"

namespace cubestar {

struct CosetClass {
  Cube cube;                     ///< Made by a shortest sequence that leads to the class.
  std::optional<Axis> lastAxis;  ///< Of that sequence.
  int size = 1;                  ///< The three-colour cubes in the class.
};

using CosetLayers = std::vector<std::vector<CosetClass>>;

/// The classes at each distance from 0, until there are `enough` in all.
CosetLayers searchCosets(Metric metric, std::size_t enough);

/// About how many keys of the joint database lie within each distance, until they pass `most`.
std::vector<std::uint64_t> estimateKeys(Metric metric, const CosetLayers& levels,
                                        std::uint64_t most);

}  // namespace cubestar

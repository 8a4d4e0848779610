// The databases for tests of the search. The joint one is generated in memory, at any size.
#pragma once

#include <cstdint>
#include <vector>

#include "solver/search/heuristics.hpp"

namespace cubestar {

/// A joint database that owns its words.
struct TestJoint {
  TestJoint(const Layout& shape, unsigned threads, InstructionSet set);

  [[nodiscard]] std::span<const std::byte> bytes() const { return std::as_bytes(std::span(words)); }

  Layout layout;
  std::vector<std::uint64_t> words;
};

/// The small set of the metric, read with one instruction set. It lasts as long as the process.
Heuristics testHeuristics(Metric metric, InstructionSet set = chosenInstructionSet());

/// Shallow joint databases make the search do far from solved what deep ones make it do only on
/// hard cubes. The joint database must outlive the result.
Heuristics heuristicsWith(const TestJoint& joint);

}  // namespace cubestar

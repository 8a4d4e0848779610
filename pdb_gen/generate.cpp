#include "pdb_gen/generate.hpp"

#include <algorithm>
#include <numeric>

#include "common/cube/step_table.hpp"
#include "common/pdb/corner_database.hpp"
#include "common/pdb/edge_database.hpp"
#include "common/pdb/joint_database.hpp"
#include "pdb_gen/distance_table.hpp"
#include "pdb_gen/joint_generator.hpp"

namespace cubestar {
namespace {

std::vector<std::uint64_t> sampleJointBounds(const JointDatabase& joint) {
  constexpr int kSamples = 100'000;
  std::vector<std::uint64_t> counts(joint.depth() + 2);
  std::mt19937_64 random;  // NOLINT(cert-msc32-c,cert-msc51-cpp): a fixed sample
  for (int i = 0; i < kSamples; ++i) {
    for (const std::uint64_t key : jointKeysOf(randomCube(random), joint.instructionSet())) {
      int bound = joint.depth() + 1;
      while (bound > 0 && joint.admits(key, bound - 1)) --bound;
      ++counts[bound];
    }
  }
  return counts;
}

/// Counts the scrambles, of each length up to `longest`, that `admits(cube, length)` denies.
template <class Admits>
std::uint64_t countDenied(Metric metric, int longest, std::uint64_t samples, Admits admits) {
  std::mt19937_64 random;  // NOLINT(cert-msc32-c,cert-msc51-cpp): a fixed sample
  const std::vector<double> sequences = countSequences(metric, longest);
  std::uint64_t denied = 0;
  for (std::uint64_t i = 0; i < samples; ++i) {
    int length = randomBelow(longest + 1, random);
    while (sequences[length] == 0) --length;
    if (!admits(Cube(randomMoves(length, metric, random)), length)) ++denied;
  }
  return denied;
}

template <class Database>
std::uint64_t countOverestimates(const Database& database, Metric metric, std::uint64_t samples) {
  return countDenied(metric, (kGreatestPackedDistance - 1) * metric.quarterCost(), samples,
                     [&](const Cube& cube, int length) { return database.bound(cube) <= length; });
}

}  // namespace

void generate(const Layout& layout, std::span<std::byte> data, unsigned threads,
              const GeneratorProgress& progress) {
  if (layout.kind == Kind::Joint) {
    generateJoint(layout, data, threads, chosenInstructionSet(), progress);
  } else {
    generateDistances(layout.kind, layout.metric, data, threads, progress);
  }
}

int depthOf(const Layout& layout, std::span<const std::byte> data) {
  return layout.kind == Kind::Joint ? JointDatabase(data, InstructionSet::Portable).depth() : 0;
}

std::vector<double> boundDistribution(const Layout& layout, std::span<const std::byte> data) {
  std::vector<std::uint64_t> counts;
  if (layout.kind == Kind::Joint) {
    counts = sampleJointBounds(JointDatabase(data, chosenInstructionSet()));
  } else {
    for (const std::uint64_t count : countByDistance(layout.kind, data)) {
      if (!counts.empty()) counts.resize(counts.size() + layout.metric.quarterCost() - 1);
      counts.push_back(count);
    }
  }
  const auto total = static_cast<double>(std::reduce(counts.begin(), counts.end()));
  std::vector<double> shares(counts.begin(), counts.end());
  for (double& share : shares) share /= total;
  return shares;
}

std::uint64_t countInadmissible(const Layout& layout, std::span<const std::byte> data,
                                std::uint64_t samples) {
  if (layout.kind == Kind::Corners) {
    return countOverestimates(CornerDatabase(data, layout.metric), layout.metric, samples);
  }
  if (layout.kind == Kind::Edges) {
    return countOverestimates(EdgeDatabase(data, layout.metric), layout.metric, samples);
  }
  const JointDatabase joint(data, chosenInstructionSet());
  return countDenied(layout.metric, joint.depth(), samples, [&](const Cube& cube, int length) {
    return std::ranges::all_of(jointKeysOf(cube, joint.instructionSet()),
                               [&](std::uint64_t key) { return joint.admits(key, length); });
  });
}

}  // namespace cubestar

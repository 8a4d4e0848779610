#include <doctest/doctest.h>

#include <set>

#include "common/cube/symmetry.hpp"
#include "common/pdb/colours.hpp"
#include "pdb_gen/coset_search.hpp"
#include "pdb_gen/generate.hpp"
#include "pdb_gen/level_plan.hpp"
#include "tests/support/test_databases.hpp"
#include "tests/support/test_heuristics.hpp"

namespace cubestar {
namespace {

TEST_CASE("joint: breadth-first search finds the known numbers of three-colour classes") {
  std::vector<std::size_t> counts;
  std::set<decltype(Colours::places)> seen;
  for (const auto& level : searchCosets(Metric::Htm, 1000)) {
    const std::size_t before = seen.size();
    for (const CosetClass& each : level) {
      std::set<decltype(Colours::places)> images;
      for (const Symmetry& symmetry : Symmetry::all()) {
        auto places = coloursOf(symmetry(each.cube)).places;
        places[kEdgeCount] = 0;  // The known numbers leave the parity out.
        images.insert(places);
      }
      seen.insert(*images.begin());
    }
    counts.push_back(seen.size() - before);
  }
  CHECK(counts == std::vector<std::size_t>{1, 1, 3, 23, 241, 2996});
}

TEST_CASE("kernel: the bytes generated do not depend on the instruction set") {
  const auto portable = testJoint(Metric::Qtm, 40'000, 1, InstructionSet::Portable);
  for (const InstructionSet set : availableInstructionSets()) {
    CAPTURE(nameOf(set));
    CHECK(testJoint(Metric::Qtm, 40'000, 1, set)->words == portable->words);
  }
}

TEST_CASE("threads: the joint database does not depend on their number") {
  CHECK(testJoint(Metric::Htm, 1'000'000, 1)->words == testJoint(Metric::Htm, 1'000'000, 3)->words);
}

TEST_CASE("joint: the sample of admissibility notices cleared bits") {
  const Layout layout = {Kind::Joint, Metric::Htm, 200'000};
  const auto joint = testJoint(layout.metric, layout.bytes);
  CHECK(countInadmissible(layout, joint->bytes(), 10'000) == 0);
  for (std::uint64_t& word : std::span(joint->words).subspan(sizeof(LevelTable) / 8)) {
    word &= ~std::uint64_t{1};
  }
  CHECK(countInadmissible(layout, joint->bytes(), 10'000) > 0);
}

TEST_CASE("joint: the levels of every size fill it, and fit their table") {
  for (const Metric metric : {Metric::Htm, Metric(Metric::Kind::Face, 8, 9)}) {
    const CosetLayers cosets = searchCosets(metric, 5000);
    for (std::uint64_t memory = kLeastMemory; memory <= kGreatestMemory; memory *= 2) {
      const std::uint64_t bytes = planSet(metric, memory).back().bytes;
      const auto levels = planLevels(estimateKeys(metric, cosets, 8 * bytes), bytes);
      CHECK(levels.size() <= LevelTable().size());
      std::uint64_t filled = sizeof(LevelTable);
      for (const LevelShape& level : levels) filled += 8 * level.words;
      CHECK(filled == bytes);
      if (metric == Metric::Htm && memory == 4'096'000'000) CHECK(levels.back().distance == 10);
    }
  }
}

// If these change, stored databases would be misread: raise the format version, and see
// docs/file-format.md for what users are promised.
TEST_CASE("format: the small sets have their pinned checksums") {
  const auto checksumsOf = [](Metric metric) {
    const SetTables& set = testTables(metric);
    return std::array{set.corners->checksum(), set.edges->checksum(), set.joint->checksum()};
  };
  CHECK(checksumsOf(Metric::Htm) ==
        std::array<std::uint64_t, 3>{0x3b66252dc69cf6bb, 0x7bc032cb93ff2d07, 0x28a0445d6f363c87});
  CHECK(checksumsOf(Metric::Qtm) ==
        std::array<std::uint64_t, 3>{0x2e24d0a54d763b42, 0x3403fbb855c89eb0, 0x97dd45d614e9175d});
}

}  // namespace
}  // namespace cubestar

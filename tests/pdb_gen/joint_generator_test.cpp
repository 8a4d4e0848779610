#include <doctest/doctest.h>

#include <set>

#include "common/cube/symmetry.hpp"
#include "common/pdb/colours.hpp"
#include "pdb_gen/coset_search.hpp"
#include "pdb_gen/generate.hpp"
#include "tests/support/test_databases.hpp"
#include "tests/support/test_heuristics.hpp"

namespace cubestar {
namespace {

TEST_CASE("joint: breadth-first search finds the known numbers of three-colour classes") {
  std::vector<std::size_t> counts;
  std::set<decltype(Colours::places)> seen;
  for (const auto& level : searchCosets(Metric::Htm, 5, 10'000)) {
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
  const Layout layout = {Kind::Joint, Metric::Qtm, 6, 40'000};
  const TestJoint portable(layout, 1, InstructionSet::Portable);
  for (const InstructionSet set : availableInstructionSets()) {
    CAPTURE(nameOf(set));
    CHECK(TestJoint(layout, 1, set).words == portable.words);
  }
}

TEST_CASE("threads: the joint database does not depend on their number") {
  const Layout layout = {Kind::Joint, Metric::Htm, 7, 1'000'000};
  CHECK(TestJoint(layout, 1, chosenInstructionSet()).words ==
        TestJoint(layout, 3, chosenInstructionSet()).words);
}

TEST_CASE("joint: the sample of admissibility notices cleared bits") {
  TestJoint joint({Kind::Joint, Metric::Htm, 6, 200'000}, 1, chosenInstructionSet());
  CHECK(countInadmissible(joint.layout, joint.bytes(), 10'000) == 0);
  for (std::uint64_t& word : joint.words) word &= ~std::uint64_t{1};
  CHECK(countInadmissible(joint.layout, joint.bytes(), 10'000) > 0);
}

// If these change, stored databases would be misread: raise the format version, and see
// docs/file-format.md for what users are promised.
TEST_CASE("format: the small sets have their pinned checksums") {
  const auto checksumsOf = [](Metric metric) {
    const SetTables& set = testTables(metric);
    return std::array{set.corners->checksum(), set.edges->checksum(), set.joint->checksum()};
  };
  CHECK(checksumsOf(Metric::Htm) ==
        std::array<std::uint64_t, 3>{0x3b66252dc69cf6bb, 0x7bc032cb93ff2d07, 0x9c71ad98a45c7e0b});
  CHECK(checksumsOf(Metric::Qtm) ==
        std::array<std::uint64_t, 3>{0x2e24d0a54d763b42, 0x3403fbb855c89eb0, 0xaeeff73de8dddfda});
}

}  // namespace
}  // namespace cubestar

#include "tests/support/test_heuristics.hpp"

#include "common/store/database_set.hpp"
#include "pdb_gen/joint_generator.hpp"
#include "tests/support/test_databases.hpp"

namespace cubestar {
namespace {

const DatabaseSet& testSet(Metric metric) {
  if (metric == Metric::Htm) {
    static const DatabaseSet kHalfTurns({testDatabases(Metric::Htm), Metric::Htm});
    return kHalfTurns;
  }
  static const DatabaseSet kQuarterTurns({testDatabases(Metric::Qtm), Metric::Qtm});
  return kQuarterTurns;
}

}  // namespace

TestJoint::TestJoint(const Layout& shape, unsigned threads, InstructionSet set)
    : layout(shape), words(shape.bytes / sizeof(std::uint64_t)) {
  generateJoint(layout, std::as_writable_bytes(std::span(words)), threads, set);
}

Heuristics testHeuristics(Metric metric, InstructionSet set) {
  const DatabaseSet& databases = testSet(metric);
  return {metric, CornerDatabase(databases.data(Kind::Corners)),
          EdgeDatabase(databases.data(Kind::Edges)),
          JointDatabase(databases.layout(Kind::Joint), databases.data(Kind::Joint), set)};
}

Heuristics heuristicsWith(const TestJoint& joint) {
  Heuristics heuristics = testHeuristics(joint.layout.metric);
  heuristics.joint = JointDatabase(joint.layout, joint.bytes(), chosenInstructionSet());
  return heuristics;
}

}  // namespace cubestar

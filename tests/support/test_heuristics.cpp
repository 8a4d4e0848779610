#include "tests/support/test_heuristics.hpp"

#include "pdb_gen/joint_generator.hpp"
#include "tests/support/test_databases.hpp"

namespace cubestar {

TestJoint::TestJoint(const Layout& shape, unsigned threads, InstructionSet set)
    : layout(shape), words(shape.bytes / sizeof(std::uint64_t)) {
  generateJoint(layout, std::as_writable_bytes(std::span(words)), threads, set);
}

Heuristics testHeuristics(Metric metric, InstructionSet set) {
  const SetTables& tables = testTables(metric);
  return {metric, CornerDatabase(tables.corners->bytes()), EdgeDatabase(tables.edges->bytes()),
          JointDatabase(planSet(metric, kLeastMemory)[2], tables.joint->bytes(), set)};
}

Heuristics heuristicsWith(const TestJoint& joint) {
  Heuristics heuristics = testHeuristics(joint.layout.metric);
  heuristics.joint = JointDatabase(joint.layout, joint.bytes(), chosenInstructionSet());
  return heuristics;
}

}  // namespace cubestar

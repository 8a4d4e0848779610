#include "solver/search/whole_cube/heuristics.hpp"

#include <algorithm>

#include "solver/search/hash.hpp"

namespace cubestar {
namespace {

JointDatabase openJoint(const Table& table, Metric metric, InstructionSet instructionSet) {
  table.requireSound(sizeof(LevelTable));
  JointDatabase joint(table.bytes(), instructionSet);
  table.requireSound(joint.bytesWithin(JointDatabase::kTestedMoves * metric.quarterCost()));
  joint.requireNearKeys(metric);
  return joint;
}

}  // namespace

Heuristics::Heuristics(SetTables set, Metric itsMetric, InstructionSet instructionSet)
    : tables(std::move(set)),
      metric(itsMetric),
      corners(tables.corners->bytes(), metric),
      edges(tables.edges->bytes(), metric),
      joint(openJoint(*tables.joint, metric, instructionSet)) {}

int Heuristics::lowerBound(const Cube& cube) const {
  if (isSolved(cube)) return 0;
  return std::max({corners.bound(cube), edges.bound(cube),
                   metric.quarterCost() + joint.boundAfterFirstMove(cube),
                   metric.quarterCost() + joint.boundAfterFirstMove(cube.inverse())});
}

void Heuristics::willSearch(int length) const {
  tables.corners->willRead(CornerDatabase::kBytes);
  tables.edges->willRead(EdgeDatabase::kBytes);
  tables.joint->willRead(joint.bytesWithin(length - 2 * metric.quarterCost()));
}

void Heuristics::requireSound(int length) const {
  tables.corners->requireSound(CornerDatabase::kBytes);
  tables.edges->requireSound(EdgeDatabase::kBytes);
  tables.joint->requireSound(joint.bytesWithin(length - metric.quarterCost() - 1));
}

std::uint64_t Heuristics::checksum() const {
  return Hash()
      .add(std::array{tables.corners->checksum(), tables.edges->checksum(),
                      tables.joint->checksum()})
      .value();
}

}  // namespace cubestar

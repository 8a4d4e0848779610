#include "solver/search/whole_cube/probe_tables.hpp"

namespace cubestar {
namespace {

const Cube& undo(Axis axis, int group) { return cubeOf(inverse(AxialMove{axis, memberOf(group)})); }

}  // namespace

const ProbeTables& ProbeTables::instance() {
  static const ProbeTables kTables;
  return kTables;
}

ProbeTables::ProbeTables() {
  for (const Axis axis : kAxes) {
    const int a = indexOf(axis);
    frames[a] = frameOf(axis);
    for (Turn turn = 0; turn < kTurnCount; ++turn) {
      turns[a][turn] = withParity(cubeOf({axis, turn}));
      inverseTurns[a][turn] = withParity(turns[a][turn].inverse());
    }
    const auto [one, another] = otherAxes(axis);
    for (const Axis free : kAxes) {
      groups[indexOf(free)][a] = Palettes({undo(axis, kHalfTurns), undo(axis, kFirstFace),
                                           undo(axis, kSecondFace), undo(axis, kBothFaces)},
                                          free);
      for (Turn turn = 0; turn < kTurnCount; ++turn) {
        const Cube& back = inverseTurns[a][turn];
        groupsAfterTurn[indexOf(free)][a][turn] =
            Palettes({undo(one, kFirstFace) * back, undo(one, kSecondFace) * back,
                      undo(another, kFirstFace) * back, undo(another, kSecondFace) * back},
                     free);
        bothFacesAfterTurn[indexOf(free)][a][turn] =
            Palettes({undo(one, kBothFaces) * back, undo(another, kBothFaces) * back}, free);
      }
    }
  }
}

}  // namespace cubestar

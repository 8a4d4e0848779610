#include "common/pdb/joint_database.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <set>

#include "common/cube/axial.hpp"
#include "common/cube/step_table.hpp"
#include "common/pdb/colours.hpp"
#include "common/pdb/layout.hpp"
#include "tests/support/sample_positions.hpp"
#include "tests/support/test_heuristics.hpp"

namespace cubestar {
namespace {

AxialMove randomTurnOn(Axis axis, std::mt19937_64& random) {
  return {axis, static_cast<Turn>(randomBelow(kTurnCount, random))};
}

/// A cube whose U layer, or its D layer too, looks the same in three colours after a quarter turn.
/// Too few cubes are so for a random one to be.
Cube cubeWithUniformLayers(int layers, std::mt19937_64& random) {
  const auto slice = [](std::uint8_t edge) { return paintedEdge(unpackCubie(edge)) / 4; };
  const auto handedness = [](std::uint8_t corner) {
    return paintedCorner({unpackCubie(corner).piece, 0});
  };
  // Four pieces are of each kind: brings those of the first one's kind to the front.
  const auto gather = [](std::span<std::uint8_t> row, const auto& kindOf) {
    const auto kind = kindOf(row[0]);
    std::partition(row.begin(), row.end(),
                   [&](std::uint8_t cubie) { return kindOf(cubie) == kind; });
  };
  while (true) {
    Cube cube = randomCube(random);
    for (int first = 0; first < 4 * layers; first += 4) {
      gather(std::span(cube.cubies).subspan(first, kEdgeCount - first), slice);
      gather(std::span(cube.cubies).subspan(kCornerRow + first, kCornerCount - first), handedness);
      for (int place = first + 1; place < first + 4; ++place) {
        if (paintedEdge(edgeAt(cube, place)) != paintedEdge(edgeAt(cube, first))) {
          cube.cubies[place] ^= packCubie({0, 1});
        }
        setCorner(cube, place, {cornerAt(cube, place).piece, cornerAt(cube, first).orientation});
      }
    }
    if (isSolvable(cube)) return cube;
  }
}

/// Counts the ways in which the database denies that the scramble's cube is as near as it is: on
/// each axis, after any free move, and in each symmetric image.
int countDenials(const JointDatabase& joint, const Moves& scramble, Metric metric,
                 std::mt19937_64& random) {
  const int length = lengthOf(scramble, metric);
  int denials = 0;
  for (const Axis axis : kAxes) {
    const Cube cube = Cube(scramble) * cubeOf(randomTurnOn(axis, random));
    for (const Symmetry& symmetry : Symmetry::all()) {
      const auto key = jointKeysOf(symmetry(cube), joint.instructionSet())[indexOf(symmetry(axis))];
      for (int distance = length; distance <= joint.depth(); ++distance) {
        const FilterLevel& level = joint.levelFor(distance);
        const FilterLevel::Slot slot = level.slotOf(key);
        denials += static_cast<int>(!joint.admits(key, distance) ||
                                    level.bound(joint.words()[slot.word], slot.tag) > length);
      }
    }
  }
  return denials;
}

TEST_CASE("kernel: a key is unchanged by half turns before, the free move after, and symmetry") {
  const MoveSet halfTurns = readMoveSet("U2 R2 F2 D2 L2 B2");
  for (const InstructionSet set : availableInstructionSets()) {
    CAPTURE(nameOf(set));
    std::mt19937_64 random(1);
    int changed = 0;
    for (int i = 0; i < 300; ++i) {
      const Cube cube = i % 2 == 0 ? randomCube(random) : Cube(symmetricScramble(i % 12, random));
      const auto keys = jointKeysOf(cube, set);
      CHECK(keys == jointKeysOf(cube, InstructionSet::Portable));
      for (const Symmetry& symmetry : Symmetry::all()) {
        const Axis axis = kAxes[randomBelow(kAxisCount, random)];
        const Cube image = symmetry(Cube(scrambleWith(halfTurns, 9, random)) * cube *
                                    cubeOf(randomTurnOn(axis, random)));
        changed += static_cast<int>(jointKeysOf(image, set)[indexOf(symmetry(axis))] !=
                                    keys[indexOf(axis)]);
      }
    }
    CHECK(changed == 0);
  }
}

TEST_CASE("kernel: a key is unchanged by a free move that shows in the parity alone") {
  for (const InstructionSet set : availableInstructionSets()) {
    CAPTURE(nameOf(set));
    std::mt19937_64 random(4);
    int changed = 0;
    for (int i = 0; i < 40; ++i) {
      const Cube cube = cubeWithUniformLayers(1 + i % 2, random);
      auto turned = coloursOf(cube * Cube(Move{Face::U, 1})).places;
      turned[kEdgeCount] ^= 1;
      REQUIRE(turned == coloursOf(cube).places);

      const std::uint64_t key = jointKeysOf(cube, set)[indexOf(Axis::UD)];
      for (const Symmetry& symmetry : Symmetry::all()) {
        const Cube image = symmetry(cube * cubeOf(randomTurnOn(Axis::UD, random)));
        changed += static_cast<int>(jointKeysOf(image, set)[indexOf(symmetry(Axis::UD))] != key);
      }
    }
    CHECK(changed == 0);
  }
}

TEST_CASE("joint: cubes have the same key only if they are images of each other") {
  std::mt19937_64 random(2);
  std::set<std::uint64_t> keys;
  std::set<decltype(Colours::places)> classes;
  for (int i = 0; i < 3000; ++i) {
    const Cube cube(randomMoves(5, Metric::Htm, random));
    auto least = coloursOf(cube).places;
    for (Turn turn = 0; turn < kTurnCount; ++turn) {
      for (const Symmetry& symmetry : std::span(Symmetry::all()).first(16)) {
        least = std::min(least, coloursOf(symmetry(cube * cubeOf({Axis::UD, turn}))).places);
      }
    }
    classes.insert(least);
    keys.insert(jointKeysOf(cube, chosenInstructionSet())[indexOf(Axis::UD)]);
  }
  CHECK(keys.size() > 500);
  CHECK(keys.size() == classes.size());
}

TEST_CASE("joint: every size is admissible, in every metric") {
  // From starved to ample, which covers each number of bits that a key may set.
  for (const auto& [name, bytes] : {std::pair{"htm", 4'000'000},
                                    {"htm", 600'000},
                                    {"htm", 8'000},
                                    {"qtm", 10'000'000},
                                    {"qtm", 50'000},
                                    {"stm", 700'000},
                                    {"qstm", 300'000},
                                    {"atm", 1'000'000},
                                    {"aqtm", 400'000},
                                    {"atm:2,3", 500'000},
                                    {"htm:5,9", 200'000},
                                    {"stm:4,4", 90'000}}) {
    const std::string set = std::string(name) + " in " + std::to_string(bytes);
    CAPTURE(set);
    const Metric metric = readMetric(name);
    const auto table = testJoint(metric, bytes, 2);
    const JointDatabase joint(table->bytes(), chosenInstructionSet());
    const std::vector<double> sequences = countSequences(metric, joint.depth());
    std::mt19937_64 random(3);
    int denials = 0;
    for (int i = 0; i < 600; ++i) {
      int length = i % 2 == 0 ? joint.depth() : randomBelow(joint.depth() + 1, random);
      while (sequences[length] == 0) --length;
      denials += countDenials(joint,
                              i % 3 == 0 ? symmetricScramble(length / metric.quarterCost(), random)
                                         : randomMoves(length, metric, random),
                              metric, random);
    }
    CHECK(denials == 0);

    int ruledOut = 0;  // A database of ones would be admissible too.
    for (int i = 0; i < 1000; ++i) {
      ruledOut += static_cast<int>(joint.boundAfterFirstMove(randomCube(random)) > joint.depth());
    }
    CHECK(ruledOut > 10);
  }
}

TEST_CASE("joint: it is read by its own table of levels, and refused if that or its keys are off") {
  const auto table = testJoint(Metric::Htm, 200'000);
  const auto open = [&] {
    JointDatabase(table->bytes(), chosenInstructionSet()).requireNearKeys(Metric::Htm);
  };
  CHECK_NOTHROW(open());
  auto& levels = *reinterpret_cast<LevelTable*>(table->words.data());
  ++levels[0].words;
  CHECK_THROWS_AS(open(), DatabaseError);
  --levels[4].words;  // The sizes add up again, but every key is looked for in another place.
  CHECK_THROWS_AS(open(), DatabaseError);
}

TEST_CASE("joint: a set takes no more than its memory") {
  for (std::uint64_t memory = kLeastMemory; memory <= kGreatestMemory; memory += memory / 7) {
    std::uint64_t bytes = 0;
    for (const Layout& layout : planSet(Metric::Htm, memory))
      bytes += kHugePageBytes + layout.bytes;
    CHECK(bytes <= memory);
  }
  CHECK_THROWS_AS(planSet(Metric::Htm, kLeastMemory - 1), InputError);
}

}  // namespace
}  // namespace cubestar

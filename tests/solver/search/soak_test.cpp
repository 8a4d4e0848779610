// Laws that optimal lengths obey, whatever searched for them. The test suite tries a few hundred
// positions; docs/development.md says how to try more, on real databases.
#include <doctest/doctest.h>

#include <cstdlib>

#include "common/cube/step_table.hpp"
#include "common/notation/notation.hpp"
#include "common/store/catalog.hpp"
#include "solver/library/storage.hpp"
#include "tests/support/test_databases.hpp"
#include "tests/support/test_heuristics.hpp"

namespace cubestar {
namespace {

void requireLaws(Searcher& searcher, int length, std::mt19937_64& random) {
  const Metric metric = searcher.metric();
  const Moves scramble = randomMoves(length, metric, random);
  CAPTURE(toString(scramble));
  const Cube cube(scramble);
  const auto optimal = [&](const Cube& position) {
    const Result result = searcher.solve(position);
    REQUIRE(result.status == Status::Optimal);
    return result.length;
  };
  const int moves = optimal(cube);
  REQUIRE(moves <= length);
  REQUIRE(optimal(cube.inverse()) == moves);
  REQUIRE(optimal(Symmetry::all()[randomBelow(kSymmetryCount, random)](cube)) == moves);
  REQUIRE(std::abs(optimal(cube * Cube(randomMoves(metric.quarterCost(), metric, random))) -
                   moves) <= metric.quarterCost());
}

/// Shares the positions between the instruction sets and some numbers of threads.
void soak(const SetName& set, int positions, std::mt19937_64& random) {
  constexpr std::array kThreads = {1U, 2U, 5U};
  const SetTables tables = openStorage({set.directory(), set.metric(), set.memory()})->databases();
  const int longest = std::min(15, JointDatabase(tables.joint->bytes(), {}).depth() + 5);
  const std::vector<InstructionSet> instructionSets = availableInstructionSets();
  const auto ways = static_cast<int>(instructionSets.size() * kThreads.size());
  for (const InstructionSet instructionSet : instructionSets) {
    for (const unsigned threads : kThreads) {
      CAPTURE(nameOf(instructionSet));
      CAPTURE(threads);
      const auto searcher = testSearcher({set.metric(), threads, {}, instructionSet}, tables);
      for (int i = 0; i * ways < positions; ++i) requireLaws(*searcher, 1 + i % longest, random);
    }
  }
}

TEST_CASE("soak: lengths agree under inversion, symmetry and a further move") {
  const char* folder = std::getenv("CUBESTAR_SOAK_DIR");
  const char* count = std::getenv("CUBESTAR_SOAK_POSITIONS");
  std::mt19937_64 random(1);
  int sets = 0;
  for (const Metric metric : {Metric::Htm, Metric::Qtm}) {
    for (const SetName& set :
         findSets(folder != nullptr ? folder : testDatabases(metric), metric)) {
      CAPTURE(set.memory());
      soak(set, count != nullptr ? std::stoi(count) : 150, random);
      ++sets;
    }
  }
  CHECK(sets > 0);
}

}  // namespace
}  // namespace cubestar

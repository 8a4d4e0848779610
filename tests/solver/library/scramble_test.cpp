#include <doctest/doctest.h>

#include <unordered_set>

#include "cubestar/cubestar.hpp"
#include "tests/support/test_databases.hpp"

namespace cubestar {
namespace {

TEST_CASE("scrambler: the greatest length follows from the costs") {
  CHECK(longestScramble(Metric::Htm) == 19);
  CHECK(longestScramble(Metric::Qtm) == 22);
  CHECK(longestScramble(Metric::Stm) == 17);
  CHECK(longestScramble(Metric::Atm) == 14);
  CHECK(longestScramble(readMetric("htm:3,3")) == 3 * 19);
  CHECK_THROWS_AS(checkScrambleOptions({.length = -1}, Metric::Htm), InputError);
}

TEST_CASE("scrambler: a distinct position does not depend on which were drawn before") {
  // A resumed run starts in the middle.
  const Solver solver({.directory = testDatabases()});
  const ScrambleOptions options = {.length = 1, .seed = 7, .distinct = 18};
  const Scrambler forwards(solver, options);
  std::unordered_set<Cube> cubes;
  for (int number = 1; number <= 18; ++number) {
    const Cube cube = forwards.draw(number).value().cube;
    CHECK(Scrambler(solver, options).draw(number).value().cube == cube);
    cubes.insert(cube);
  }
  CHECK(cubes.size() == 18);
  CHECK_THROWS_AS(static_cast<void>(forwards.draw(19)), InputError);
  CHECK_THROWS_AS(static_cast<void>(forwards.draw(0)), InputError);
}

TEST_CASE("scrambler: a scramble with slices reads back as the cube that its solution solves") {
  const Solver solver({.metric = Metric::Stm, .lazy = true, .inMemory = true});
  const Scrambler scrambler(solver, {.length = 4});
  int withSlices = 0;
  for (int number = 1; number <= 40; ++number) {
    const Scramble scramble = scrambler.draw(number).value();
    const std::string text = toString(scramble.moves);
    if (text.find_first_of("MES") != std::string::npos) ++withSlices;
    CHECK(readCube(text) == scramble.cube);
    CHECK(scramble.cube * Cube(scramble.solution) == Cube());
    CHECK(solver.solve(scramble.cube).length == 4);
  }
  CHECK(withSlices > 10);
}

TEST_CASE("scrambler: a stop token ends the drawing") {
  std::stop_source stop;
  stop.request_stop();
  const Scrambler scrambler(Solver({.directory = testDatabases()}), {.length = 19});
  CHECK_FALSE(scrambler.draw(1, stop.get_token()));
}

}  // namespace
}  // namespace cubestar

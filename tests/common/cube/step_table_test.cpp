#include "common/cube/step_table.hpp"

#include <doctest/doctest.h>

#include <unordered_set>

#include "tests/support/sample_positions.hpp"

namespace cubestar {
namespace {

using Counts = std::vector<std::size_t>;

Counts positionsByCost(Metric metric, std::size_t levelCount) {
  std::vector<std::vector<Cube>> levels = {{Cube()}};
  std::unordered_set<Cube> seen = {Cube()};
  Counts counts = {1};
  while (levels.size() < levelCount) {
    std::vector<Cube> level;
    for (const Axis axis : kAxes) {
      for (const Step& step : StepTable::of(metric).steps(0, axis)) {
        if (step.cost > levels.size()) break;
        for (const Cube& from : levels[levels.size() - step.cost]) {
          const Cube cube = from * cubeOf(step.move);
          if (seen.insert(cube).second) level.push_back(cube);
        }
      }
    }
    counts.push_back(level.size());
    levels.push_back(std::move(level));
  }
  return counts;
}

TEST_CASE("steps: each metric has its known numbers of positions by length") {
  for (const auto& [name, counts] : {std::pair{"htm", Counts{1, 18, 243, 3240, 43239}},
                                     {"qtm", {1, 12, 114, 1068, 10011}},
                                     {"stm", {1, 27, 501, 9175, 164900}},
                                     {"atm", {1, 45, 1347, 39631}},
                                     {"qstm", {1, 18, 243, 3240, 42815}},
                                     {"aqtm", {1, 24, 405, 6816}},
                                     {"atm:2,3", {1, 0, 24, 21, 384, 672, 6435, 16080}}}) {
    const Counts found = positionsByCost(readMetric(name), counts.size());
    const Counts& known = counts;
    CHECK(found == known);
  }
}

TEST_CASE("steps: any sequence is spelled in allowed letters that do and cost what it does") {
  std::mt19937_64 random(1);
  for (int i = 0; i < 300; ++i) {
    const int half = 1 + i % 9;
    const Metric metric(static_cast<Metric::Kind>(i / 9 % 3),
                        half - randomBelow(half / 2 + 1, random), half);
    const StepTable table(metric, i % 4 == 0 ? MoveSet() : randomMoveSet(random));
    Steps steps;
    Cube cube;
    int cost = 0;
    for (int tries = 0; tries < 12; ++tries) {
      const Axis axis = kAxes[randomBelow(kAxisCount, random)];
      const auto choices = table.steps(steps.empty() ? 0 : steps.back().grip, axis);
      if (choices.empty() || (!steps.empty() && steps.back().move.axis == axis)) continue;
      steps.push_back(choices[randomBelow(static_cast<int>(choices.size()), random)]);
      cube = cube * cubeOf(steps.back().move);
      cost += steps.back().cost;
    }
    Moves letters;
    table.spell(steps, letters);
    CAPTURE(toString(letters));
    CHECK(Cube(letters) == cube);
    CHECK(lengthOf(letters, metric) == cost);
    CHECK(std::ranges::all_of(letters, [&](Move move) { return table.moves().contains(move); }));
  }
}

TEST_CASE("steps: letters that tilt the cube make grips only if they then reach other layers") {
  CHECK(StepTable::of(Metric::Stm).gripCount() == 1);
  CHECK(StepTable(Metric::Stm, readMoveSet("M U")).gripCount() == 4);
  CHECK(StepTable(Metric::Stm, readMoveSet("M2 U")).gripCount() == 2);
  CHECK(StepTable(Metric::Stm, readMoveSet("M E S")).gripCount() == 1);
}

TEST_CASE("metric: names are read and written, and costs that make no sense are refused") {
  CHECK(readMetric("ATM:2,3") == Metric(Metric::Kind::Axial, 2, 3));
  CHECK(toString(readMetric("qstm:2,3")) == "stm:2,3");
  CHECK(toString(readMetric("htm:1,2")) == "qtm");
  for (const char* text : {"", "ftm", "htm:", "htm:2", "htm:0,0", "htm:3,2", "htm:1,3", "htm:5,10",
                           "htm:1,2,3", "htm:1.5,2", "htm:-1,-1"}) {
    CAPTURE(std::string(text));
    CHECK_THROWS_AS(readMetric(text), InputError);
  }
  const Moves moves = readSolution("R L2 M x r R R");
  CHECK(lengthOf(moves, Metric::Htm) == 7);
  CHECK(lengthOf(moves, Metric::Qstm) == 7);
  CHECK(lengthOf(moves, Metric::Atm) == 5);
}

}  // namespace
}  // namespace cubestar

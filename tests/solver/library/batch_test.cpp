#include "cubestar/batch.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <atomic>
#include <numeric>
#include <random>

#include "common/cube/step_table.hpp"
#include "tests/support/await.hpp"
#include "tests/support/test_databases.hpp"

namespace cubestar {
namespace {

std::string firstMovesOf(std::string_view scramble, Metric metric,
                         const SearchOptions& search = {}) {
  const Solver solver({.directory = testDatabases(metric), .metric = metric});
  const FirstMoveFinder finder(metric, search);
  const FirstMoveFinder::Label label = finder.label(solver, readCube(scramble)).value();
  std::string names;
  for (std::size_t i = 0; i < finder.actions().size(); ++i) {
    if (label.isOptimal[i]) names += toString(finder.actions()[i]) + ",";
  }
  return names;
}

TEST_CASE("threads: a batch does each row once, and names its first bad one") {
  std::vector<std::atomic<int>> calls(500);
  const auto work = [&](std::size_t row, const std::stop_token&) {
    ++calls[row];
    if (row >= 300) throw InputError("no good");
  };
  forEachRow(0, calls.size(), {.threads = 4, .skipBadRows = true}, work);
  CHECK(std::count(calls.begin(), calls.end(), 1) == 500);
  CHECK_THROWS_WITH_AS(forEachRow(0, calls.size(), {.threads = 4}, work), "row 300: no good",
                       RowError);
  CHECK(std::count(calls.begin(), calls.begin() + 300, 2) == 300);
}

TEST_CASE("threads: an error in one row of a batch stops the others") {
  const auto work = [&](std::size_t row, const std::stop_token& stop) {
    if (row == 1) throw SystemError("no memory");
    awaitCondition([&] { return stop.stop_requested(); });
  };
  CHECK_THROWS_AS(forEachRow(0, 100, {.threads = 2, .skipBadRows = true}, work), SystemError);
}

TEST_CASE("threads: samples are the scramblers' positions, run after run") {
  const Solver solver({.directory = testDatabases()});
  const std::vector<ScrambleOptions> runs = {{.length = 2, .seed = 5, .distinct = 10},
                                             {.length = 7, .seed = 5}};
  std::vector<Cube> cubes(20);
  drawSamples(solver, runs, 10, {.threads = 3},
              [&](std::size_t row, const Scramble& sample) { cubes[row] = sample.cube; });
  for (std::size_t row = 0; row < cubes.size(); ++row) {
    CHECK(cubes[row] == Scrambler(solver, runs[row / 10]).draw(row % 10 + 1).value().cube);
  }
}

TEST_CASE("batch: rows of stickers are read back as the cubes that they were") {
  std::mt19937_64 random(1);
  StickerRow inPlace{};
  std::iota(inPlace.begin(), inPlace.end(), 0);
  for (const char* const name : {"URFDLB", "ULFRBD", "deepcubea"}) {
    const FaceletOrder order(name);
    CHECK(stickerNumbersOf({}, order) == inPlace);
    const Cube first(randomMoves(20, Metric::Htm, random));
    const Cube second(randomMoves(20, Metric::Htm, random));
    CHECK(cubeOfColours(coloursOf(first, order), order) == first);
    // Numbers multiply as permutations do.
    const StickerRow product = stickerNumbersOf(first * second, order);
    for (int i = 0; i < 54; ++i) {
      CHECK(product[i] == stickerNumbersOf(first, order)[stickerNumbersOf(second, order)[i]]);
      CHECK(product[i] / 9 == coloursOf(first * second, order)[i]);
    }
  }
}

TEST_CASE("batch: the first moves are those that begin any shortest solution") {
  CHECK(firstMovesOf("F U D2", Metric::Htm) == "U',D2,");
  CHECK(firstMovesOf("F R2", Metric::Qtm) == "R,R',");
  CHECK(firstMovesOf("F U D2", Metric::Atm) == "U' D2,");
  CHECK(firstMovesOf("R R'", Metric::Htm).empty());
  CHECK(firstMovesOf("U R", Metric::Htm, {.after = readMoveSet("U")}) == "R',");
  CHECK(FirstMoveFinder(Metric::Htm, {}).actions().size() == 18);
  CHECK(FirstMoveFinder(Metric::Qtm, {}).actions().size() == 12);
  CHECK(FirstMoveFinder(Metric::Stm, {}).actions().size() == 27);
  CHECK(FirstMoveFinder(Metric::Atm, {}).actions().size() == 45);
}

TEST_CASE("batch: first moves are refused where they would be ambiguous") {
  CHECK_THROWS_AS(FirstMoveFinder(Metric::Htm, {.before = readMoveSet("y")}), InputError);
  CHECK_THROWS_AS(FirstMoveFinder(Metric::Stm, {.moves = readMoveSet("M U")}), InputError);
  CHECK_THROWS_AS(FirstMoveFinder(Metric::Htm, {.accept = 20}), InputError);
  CHECK_THROWS_AS(FirstMoveFinder(Metric::Htm, {}, {readSolution("M")}), InputError);
}

}  // namespace
}  // namespace cubestar

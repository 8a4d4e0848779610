#include <doctest/doctest.h>

#include <atomic>

#include "common/notation/notation.hpp"
#include "common/system/parallel.hpp"
#include "solver/search/checkpoint.hpp"
#include "solver/search/listing.hpp"
#include "tests/support/sample_positions.hpp"
#include "tests/support/test_databases.hpp"
#include "tests/support/test_heuristics.hpp"

namespace cubestar {
namespace {

const char* const kSuperflip = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2";

std::vector<std::string> spelled(const std::vector<Moves>& solutions) {
  std::vector<std::string> lines;
  lines.reserve(solutions.size());
  for (const Moves& moves : solutions) lines.push_back(toString(moves));
  return lines;
}

TEST_CASE("search: lists are sorted, free of repeats, and say when they are cut short") {
  Searcher searcher(testHeuristics(Metric::Htm), 2);
  const Cube pons = readCube("U2 D2 R2 L2 F2 B2");
  const auto all = allSolutions(searcher, pons);
  CHECK(spelled(all) == std::vector<std::string>{"U2 D2 R2 L2 F2 B2", "U2 D2 F2 B2 R2 L2",
                                                 "R2 L2 U2 D2 F2 B2", "R2 L2 F2 B2 U2 D2",
                                                 "F2 B2 U2 D2 R2 L2", "F2 B2 R2 L2 U2 D2"});
  CHECK(allSolutions(searcher, pons, {.unique = true}) == std::vector<Moves>{all[0]});
  CHECK(allSolutions(searcher, pons, {.count = 2}) == std::vector{all[0], all[1]});
  const auto ignore = [](const Moves&) {};
  CHECK_FALSE(searcher.enumerate(pons, {.count = 5}, ignore).complete);
  CHECK(searcher.enumerate(pons, {.count = 6}, ignore).complete);
  const Result longer = searcher.enumerate(pons, {.plus = 4, .count = 6}, ignore);
  CHECK(longer.status == Status::Optimal);
  CHECK(longer.length == 6);
  CHECK_FALSE(longer.complete);
  CHECK(allSolutions(searcher, Cube()) == std::vector<Moves>{{}});
}

TEST_CASE("search: a list longer than its window comes out whole") {
  Searcher searcher(testHeuristics(Metric::Htm), 2);
  const Cube cube = readCube("R2 U2 R2 U2 R2 U2");
  const auto expected = allSolutions(searcher, cube, {.plus = 4});
  REQUIRE(expected.size() > 50);
  const SearchOptions options;
  Watch watch(options);
  std::vector<Moves> found;
  CHECK(listSolutions(
            searcher, {cube, moveSetOf({})}, Method::Fast, watch, {.plus = 4},
            [&](const Moves& moves) { found.push_back(moves); }, 7)
            .complete);
  CHECK(found == expected);
}

TEST_CASE("search: reaches a goal, and refuses what is out of reach or out of range") {
  Searcher searcher(testHeuristics(Metric::Htm), 1);
  CHECK(toString(searcher.solve(readCube("R U F"), {.goal = readCube("R U L D")}).solution) ==
        "F' L D");
  CHECK(searcher.solve(readCube("R B"), {.moves = readMoves("R U F")}).status ==
        Status::NoSolution);
  Cube flipped;
  setEdge(flipped, 0, {0, 1});
  CHECK_THROWS_AS(searcher.solve(flipped), InputError);
  CHECK_THROWS_AS(searcher.solve(Cube(), {.goal = flipped}), InputError);
  CHECK_THROWS_AS(searcher.solve(Cube(), {.maxLength = 61}), InputError);
  CHECK_THROWS_AS(searcher.solve(Cube(), {.moves = {{Face::U, 7}}}), InputError);
}

TEST_CASE("threads: a limit ends a search with the bound that was proved") {
  Searcher searcher(testHeuristics(Metric::Htm), 3);
  const Result tooShort = searcher.solve(readCube(kSuperflip), {.maxLength = 13});
  CHECK(tooShort.status == Status::NoSolution);
  CHECK(tooShort.lowerBound == 14);

  const Result late =
      searcher.solve(readCube(kSuperflip), {.timeout = std::chrono::milliseconds(50)});
  CHECK(late.status == Status::Timeout);
  CHECK(late.solution.empty());
  CHECK(late.lowerBound < 20);

  std::stop_source stop;
  int reported = 0;
  const auto onProgress = [&](const Progress& progress) {
    reported = progress.length;
    stop.request_stop();
  };
  const Result stopped =
      searcher.solve(readCube(kSuperflip), {.stop = stop.get_token(), .onProgress = onProgress});
  CHECK(stopped.status == Status::Stopped);
  CHECK(stopped.lowerBound >= reported);

  const auto fail = [](const Progress&) { throw std::logic_error("from the callback"); };
  CHECK_THROWS_AS(searcher.solve(readCube(kSuperflip), {.onProgress = fail}), std::logic_error);
  CHECK(searcher.solve(readCube("R U F")).length == 3);
}

TEST_CASE("search: resumes from a checkpoint, and only from its own") {
  Searcher searcher(testHeuristics(Metric::Htm), 1);
  const Cube cube = readCube("R U F2 D' L B' U2 R' F D2 L' B U' R2");
  const Problem problem(cube, moveSetOf({}));
  const Result fresh = searcher.solve(cube);
  REQUIRE(fresh.length == 14);

  // Each task that is skipped shows as probes saved; were all skipped, the round would be refuted.
  const std::size_t tasks = Plan(problem, Metric::Htm, Cut::OneAndOne).tasks().size();
  Checkpoint checkpoint = {13, Cut::OneAndOne, 100'000, 0, std::vector<bool>(tasks, true)};
  checkpoint.barren[5] = false;
  const std::string text = checkpoint.toText(problem, Metric::Htm);
  CHECK(Checkpoint::fromText(text, problem, Metric::Htm)->barren == checkpoint.barren);
  const Result resumed = searcher.solve(cube, {.maxLength = 13, .checkpoint = text});
  const Result whole = searcher.solve(cube, {.maxLength = 13});
  CHECK(resumed.lowerBound == 14);
  CHECK(resumed.probes * 50 < whole.probes);
  CHECK(searcher.solve(cube, {.checkpoint = text}).length == 14);

  CHECK_FALSE(Checkpoint::fromText("14" + text.substr(2), problem, Metric::Htm));
  CHECK_FALSE(Checkpoint::fromText(text, problem, Metric::Qtm));
  CHECK(searcher.solve(readCube("R U F"), {.checkpoint = text}).length == 3);
}

TEST_CASE("search: a task that held a solution is never recorded as barren") {
  Searcher searcher(testHeuristics(Metric::Htm), 1);
  const Problem problem(readCube("R U F2 D' L B' U2 R' F"), moveSetOf({}));
  Round round({std::make_shared<const Plan>(problem, Metric::Htm, Cut::OneAndOne), 9, 1e5},
              [](const Moves&) { return true; });
  Workers::Seat(searcher.workers()).complete(round, [] { return true; });
  const std::vector<bool> barren = round.barrenTasks();
  CHECK(std::count(barren.begin(), barren.end(), false) == 1);
}

TEST_CASE("search: verifies solutions, by either method and with a second proof") {
  Searcher searcher(testHeuristics(Metric::Htm), 1);
  const Cube cube = readCube("R U F D2 L");
  for (const Method method : {Method::Fast, Method::Reference}) {
    const auto verify = [&](const char* moves, bool crossCheck) {
      return searcher.verify(cube, readMoves(moves), {}, crossCheck, method);
    };
    CHECK(verify("L' D2 F' U' R'", false).status == Status::Optimal);
    CHECK(verify("L' D2 F' U' R'", true).status == Status::Optimal);
    CHECK(verify("L' D2 F' U' R", false).status == Status::NotASolution);
    const Result longer = verify("L' D D F' U' R'", true);
    CHECK(longer.status == Status::NotOptimal);
    CHECK(toString(longer.solution) == "L' D2 F' U' R'");
    CHECK(searcher.verify(Cube(), {}, {}, true, method).status == Status::Optimal);
  }
  CHECK(
      searcher.verify(cube, readMoves("L' D2 F' U' R'"), {.moves = readMoves("R U F D")}).status ==
      Status::NotASolution);
}

TEST_CASE("search: the second proof catches a hole in a database") {
  // An empty database hides every solution, so that any given one passes for optimal.
  TestJoint joint({Kind::Joint, Metric::Htm, 3, 8'000}, 1, chosenInstructionSet());
  std::ranges::fill(joint.words, 0);
  Searcher searcher(heuristicsWith(joint), 1);
  const Cube cube = readCube("R U F D2 L");
  const Moves longer = readMoves("L' D D F' U' R'");
  REQUIRE(searcher.verify(cube, longer).status == Status::Optimal);
  CHECK_THROWS_AS(searcher.verify(cube, longer, {}, true), DatabaseError);
}

TEST_CASE("threads: one solver serves many callers, and always gives the same length") {
  const Solver solver({.directory = testDatabases(), .threads = 3});
  const Cube squares = readCube("R2 U2 R2 U2 D2 R2 U2 L2");
  const SearchOptions halfTurns = {.moves = readMoves("R2 U2 L2 D2")};
  const int expected =
      Solver({.directory = testDatabases(), .reference = true}).solve(squares, halfTurns).length;
  const Cube harder = readCube("R U F2 D' L B' U2 R' F D2 L' B U' R2");
  std::atomic<int> wrong = 0;
  runOnThreads(4, [&] {
    for (int i = 0; i < 250; ++i) wrong += solver.solve(squares, halfTurns).length != expected;
    wrong += solver.solve(harder).length != 14;
  });
  CHECK(expected <= 8);
  CHECK(wrong == 0);
}

}  // namespace
}  // namespace cubestar

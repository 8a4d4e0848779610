#include <doctest/doctest.h>

#include <atomic>

#include "common/notation/notation.hpp"
#include "common/runtime/parallel.hpp"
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
  CHECK(searcher.solve(readCube("R B"), {.moves = MoveSet(readMoves("R U F"))}).status ==
        Status::NoSolution);
  Cube flipped;
  setEdge(flipped, 0, {0, 1});
  CHECK_THROWS_AS(searcher.solve(flipped), InputError);
  CHECK_THROWS_AS(searcher.solve(Cube(), {.goal = flipped}), InputError);
  CHECK_THROWS_AS(searcher.solve(Cube(), {.maxLength = 61}), InputError);
  CHECK_THROWS_AS(searcher.solve(Cube(), {.moves = MoveSet({{Face::U, 7}})}), InputError);
}

TEST_CASE("search: refuses a cube with any byte damaged, and a solution that holds no move") {
  Searcher searcher(testHeuristics(Metric::Htm), 1);
  for (std::size_t i = 0; i < sizeof(Cube); ++i) {
    CAPTURE(i);
    Cube damaged;
    damaged.cubies[i] ^= packCubie({0, 1});
    CHECK_THROWS_AS(static_cast<void>(searcher.lowerBound(damaged)), InputError);
    CHECK_THROWS_AS(searcher.solve(damaged), InputError);
    CHECK_THROWS_AS(searcher.solve(Cube(), {.goal = damaged}), InputError);
  }
  for (const Move move : {Move{Face::U, 0}, Move{Face::B, 4}, Move{static_cast<Face>(200), 1}}) {
    CHECK_THROWS_AS(searcher.verify(Cube(), {move}), InputError);
  }
}

TEST_CASE("search: a list that would go past the longest solution is not complete") {
  for (const Metric metric : {Metric::Htm, Metric::Qtm}) {
    Searcher searcher(testHeuristics(metric), 1);
    // Twelve of these moves bring a cube back, so its solutions never run out.
    const SearchOptions options = {.moves = MoveSet(readMoves("R2 U2"))};
    const Cube cube = readCube("R2 U2");
    const int optimal = metric == Metric::Htm ? 2 : 4;
    const auto isComplete = [&](int plus, int maxLength) {
      const Result result = searcher.enumerate(cube, {.plus = plus}, [](const Moves&) {},
                                               {.moves = options.moves, .maxLength = maxLength});
      CHECK(result.status == Status::Optimal);
      return result.complete;
    };
    CHECK(isComplete(kLongestSolution - optimal, kLongestSolution));
    CHECK_FALSE(isComplete(kLongestSolution, kLongestSolution));
    CHECK(isComplete(kLongestSolution, 30));

    const auto longest = allSolutions(searcher, Cube(), {.plus = kLongestSolution}, options);
    CHECK(longest.size() == (metric == Metric::Htm ? 11 : 5));
    CHECK(longest ==
          allSolutions(searcher, Cube(), {.plus = kLongestSolution}, options, Method::Reference));
  }
}

TEST_CASE("search: no call answers from databases that have become unsound") {
  Heuristics heuristics = testHeuristics(Metric::Htm);
  heuristics.requireSound = [] { throw DatabaseError("altered"); };
  Searcher searcher(heuristics, 1);
  const Cube cube = readCube("R U F");
  const auto never = [](const Moves&) { FAIL("a solution was given out"); };
  CHECK_THROWS_AS(static_cast<void>(searcher.lowerBound(cube)), DatabaseError);
  // With no moves to spare, the bound alone answers, and no round is searched.
  for (const int maxLength : {0, kLongestSolution}) {
    const SearchOptions options = {.maxLength = maxLength};
    CHECK_THROWS_AS(searcher.solve(cube, options), DatabaseError);
    CHECK_THROWS_AS(searcher.enumerate(cube, {}, never, options), DatabaseError);
    CHECK_THROWS_AS(searcher.verify(cube, readMoves("F' U' R'"), options), DatabaseError);
  }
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

TEST_CASE("threads: a list that is stopped at a solution resumes to the whole list") {
  const TestJoint shallow({Kind::Joint, Metric::Htm, 4, 40'000}, 1, chosenInstructionSet());
  Searcher alone(heuristicsWith(shallow), 1);
  Searcher together(heuristicsWith(shallow), 3);
  Searcher deep(testHeuristics(Metric::Htm), 1);
  const Cube cube = readCube("R2 U2 R2 U2 R2 U2 F D' L B2 U");
  const auto expected = allSolutions(deep, cube);
  REQUIRE(expected.size() > 1);

  std::stop_source stop;
  std::string checkpoint;
  const SearchOptions options = {
      .stop = stop.get_token(),
      .onCheckpoint = [&](const std::string& text) { checkpoint = text; }};
  Watch watch(options);
  const Problem problem = problemOf(cube, options);
  Deepening deepening(alone, problem, Method::Fast, watch);
  const auto stopAndWantMore = [&](const Moves&) {
    stop.request_stop();
    return true;
  };
  while (deepening.searchRound(stopAndWantMore)) deepening.deepen();

  const auto saved = Checkpoint::fromText(checkpoint, problem, Metric::Htm);
  REQUIRE(saved);
  CHECK(saved->length == lengthOf(expected[0], Metric::Htm));
  CHECK(saved->cut != Cut::None);
  CHECK(allSolutions(together, cube, {}, {.checkpoint = checkpoint}) == expected);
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
  CHECK(searcher.verify(cube, readMoves("L' D2 F' U' R'"), {.moves = MoveSet(readMoves("R U F D"))})
            .status == Status::NotASolution);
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

TEST_CASE("search: the second proof takes nothing from the first one's checkpoint") {
  // The cube is its own inverse, so a checkpoint of one proof would fit the other. This one lies.
  Searcher searcher(testHeuristics(Metric::Htm), 1);
  const Cube cube = readCube("R U2 R'");
  const Moves longer = readMoves("R U U R' F F' F F' F F' F F' F F'");
  const Checkpoint lie = {14, Cut::None, 0, 0, {false}};
  const SearchOptions options = {.checkpoint = lie.toText({cube, moveSetOf({})}, Metric::Htm)};
  REQUIRE(searcher.verify(cube, longer, options).status == Status::Optimal);
  CHECK_THROWS_AS(searcher.verify(cube, longer, options, true), DatabaseError);
}

TEST_CASE("threads: one solver serves many callers, and always gives the same length") {
  const Solver solver({.directory = testDatabases(), .threads = 3});
  const Cube squares = readCube("R2 U2 R2 U2 D2 R2 U2 L2");
  const SearchOptions halfTurns = {.moves = MoveSet(readMoves("R2 U2 L2 D2"))};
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

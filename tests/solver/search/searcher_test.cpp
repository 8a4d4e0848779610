#include <doctest/doctest.h>

#include <atomic>

#include "common/notation/notation.hpp"
#include "common/runtime/parallel.hpp"
#include "solver/search/checkpoint.hpp"
#include "solver/search/deepening.hpp"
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
  const auto searcher = testSearcher({Metric::Htm, 2});
  const Cube pons = readCube("U2 D2 R2 L2 F2 B2");
  const auto all = allSolutions(*searcher, pons);
  CHECK(spelled(all) == std::vector<std::string>{"U2 D2 R2 L2 F2 B2", "U2 D2 F2 B2 R2 L2",
                                                 "R2 L2 U2 D2 F2 B2", "R2 L2 F2 B2 U2 D2",
                                                 "F2 B2 U2 D2 R2 L2", "F2 B2 R2 L2 U2 D2"});
  CHECK(allSolutions(*searcher, pons, {.unique = true}) == std::vector<Moves>{all[0]});
  CHECK(allSolutions(*searcher, pons, {.count = 2}) == std::vector{all[0], all[1]});
  CHECK(allSolutions(*searcher, pons, {.count = ~std::uint64_t{0}}) == all);
  const auto ignore = [](const Moves&) {};
  CHECK_FALSE(searcher->enumerate(pons, {.count = 5}, ignore).complete);
  CHECK(searcher->enumerate(pons, {.count = 6}, ignore).complete);
  const Result longer = searcher->enumerate(pons, {.plus = 4, .count = 6}, ignore);
  CHECK(longer.status == Status::Optimal);
  CHECK(longer.length == 6);
  CHECK_FALSE(longer.complete);
  CHECK(allSolutions(*searcher, Cube()) == std::vector<Moves>{{}});
}

TEST_CASE("search: reaches a goal, and refuses what is out of reach or out of range") {
  const auto searcher = testSearcher({Metric::Htm, 1});
  CHECK(toString(searcher->solve(readCube("R U F"), {.goal = readCube("R U L D")}).solution) ==
        "F' L D");
  CHECK(searcher->solve(readCube("R B"), {.moves = readMoveSet("R U F")}).status ==
        Status::NoSolution);
  Cube flipped;
  setEdge(flipped, 0, {0, 1});
  CHECK_THROWS_AS(searcher->solve(flipped), InputError);
  CHECK_THROWS_AS(searcher->solve(Cube(), {.goal = flipped}), InputError);
  CHECK_THROWS_AS(searcher->solve(Cube(), {.maxLength = 61}), InputError);
}

TEST_CASE("search: refuses a cube with any byte damaged, and a solution that holds no move") {
  const auto searcher = testSearcher({Metric::Htm, 1});
  for (std::size_t i = 0; i < sizeof(Cube); ++i) {
    CAPTURE(i);
    Cube damaged;
    damaged.cubies[i] ^= packCubie({0, 1});
    CHECK_THROWS_AS(static_cast<void>(searcher->lowerBound(damaged)), InputError);
    CHECK_THROWS_AS(searcher->solve(damaged), InputError);
    CHECK_THROWS_AS(searcher->solve(Cube(), {.goal = damaged}), InputError);
  }
  for (const Move move : {Move{Face::U, 0}, Move{Face::B, 4}, Move{static_cast<Face>(200), 1}}) {
    CHECK_THROWS_AS(searcher->verify(Cube(), {move}), InputError);
  }
}

TEST_CASE("search: a list is not complete if the longest solution cuts it short, and only then") {
  for (const Metric metric : {Metric::Htm, Metric::Qtm}) {
    const auto searcher = testSearcher({metric});
    const auto isComplete = [&](const char* moves, int plus, int maxLength) {
      const Result result =
          searcher->enumerate(readCube(moves), {.plus = plus}, [](const Moves&) {},
                              {.moves = readMoveSet(moves), .maxLength = maxLength});
      CHECK(result.status == Status::Optimal);
      return result.complete;
    };
    // Twelve of these moves bring a cube back, so its solutions never run out.
    const int noLimit = SearchOptions().maxLength;
    CHECK(isComplete("R2 U2", metric.longest() - 2 * metric.halfCost(), noLimit));
    CHECK_FALSE(isComplete("R2 U2", metric.longest(), noLimit));
    CHECK(isComplete("R2 U2", metric.longest(), 30));
    CHECK(isComplete("U2", metric.longest(), noLimit));

    const SearchOptions options = {.moves = readMoveSet("R2 U2")};
    const auto longest = allSolutions(*searcher, Cube(), {.plus = metric.longest()}, options);
    CHECK(longest.size() == 11);
    CHECK(longest == allSolutions(*testSearcher({metric, 1, Method::Reference}), Cube(),
                                  {.plus = metric.longest()}, options));
  }
}

TEST_CASE("search: no call answers from databases that have become unsound") {
  SetTables tables = lightTables(Metric::Htm);
  const auto joint = testJoint(Metric::Htm, 40'000);
  tables.joint = joint;
  const auto searcher = testSearcher({}, tables);
  const Cube cube = readCube("R U F");
  REQUIRE(searcher->solve(cube).length == 3);
  joint->spoiled = true;
  const auto never = [](const Moves&) { FAIL("a solution was given out"); };
  CHECK_THROWS_AS(static_cast<void>(searcher->lowerBound(cube)), DatabaseError);
  // With no moves to spare, the bound alone answers, and no round is searched.
  for (const int maxLength : {0, kLongestSolution}) {
    const SearchOptions options = {.maxLength = maxLength};
    CHECK_THROWS_AS(searcher->solve(cube, options), DatabaseError);
    CHECK_THROWS_AS(searcher->enumerate(cube, {}, never, options), DatabaseError);
    CHECK_THROWS_AS(searcher->verify(cube, readMoves("F' U' R'"), options), DatabaseError);
  }
}

TEST_CASE("threads: a limit ends a search with the bound that was proved") {
  const auto searcher = testSearcher({Metric::Htm, 3});
  const Result tooShort = searcher->solve(readCube(kSuperflip), {.maxLength = 13});
  CHECK(tooShort.status == Status::NoSolution);
  CHECK(tooShort.lowerBound == 14);

  const Result late =
      searcher->solve(readCube(kSuperflip), {.timeout = std::chrono::milliseconds(50)});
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
      searcher->solve(readCube(kSuperflip), {.stop = stop.get_token(), .onProgress = onProgress});
  CHECK(stopped.status == Status::Stopped);
  CHECK(stopped.lowerBound >= reported);

  const auto fail = [](const Progress&) { throw std::logic_error("from the callback"); };
  CHECK_THROWS_AS(searcher->solve(readCube(kSuperflip), {.onProgress = fail}), std::logic_error);
  CHECK(searcher->solve(readCube("R U F")).length == 3);
}

TEST_CASE("search: resumes from a checkpoint, and only from its own") {
  const auto searcher = testSearcher();
  const Cube cube = readCube("R U F2 D' L B' U2 R' F D2 L' B U' R2");
  const Search search = searcher->searchOf(searcher->problemOf(cube, {}));
  const Result fresh = searcher->solve(cube);
  REQUIRE(fresh.length == 14);

  // Each task that is skipped shows as probes saved; were all skipped, the round would be refuted.
  Checkpoint checkpoint = {13, search.plan({1, 1}), 100'000};
  checkpoint.ruledOut.assign(checkpoint.plan->tasks().size(), true);
  checkpoint.ruledOut[5] = false;
  const std::string text = checkpoint.toText(search);
  CHECK(Checkpoint::fromText(text, search).value().ruledOut == checkpoint.ruledOut);
  const Result resumed = searcher->solve(cube, {.maxLength = 13, .checkpoint = text});
  const Result whole = searcher->solve(cube, {.maxLength = 13});
  CHECK(resumed.lowerBound == 14);
  CHECK(resumed.probes * 50 < whole.probes);
  CHECK(searcher->solve(cube, {.checkpoint = text}).length == 14);

  CHECK_FALSE(Checkpoint::fromText("14" + text.substr(2), search));
  CHECK(searcher->solve(readCube("R U F"), {.checkpoint = text}).length == 3);
  const auto fits = [&](Searcher& other, const SearchOptions& options, Method method) {
    return Checkpoint::fromText(text, other.searchOf(other.problemOf(cube, options), method));
  };
  CHECK(fits(*testSearcher(), {}, Method::WholeCube));
  CHECK_FALSE(fits(*searcher, {.after = readMoveSet("U")}, Method::WholeCube));
  CHECK_FALSE(fits(*searcher, {}, Method::Reference));
  CHECK_FALSE(fits(*testSearcher({Metric::Qtm}), {}, Method::WholeCube));
  CHECK_FALSE(fits(*testSearcher({}, lightTables(Metric::Htm)), {}, Method::WholeCube));

  // As if another release had listed other tasks under the same cut.
  checkpoint.plan =
      std::make_shared<const Plan>(search.problem, std::vector<Start>(1), Cut{1, 1}, true);
  CHECK_FALSE(Checkpoint::fromText(checkpoint.toText(search), search));
}

TEST_CASE("threads: a list that is stopped at a solution resumes to the whole list") {
  const SetTables shallow = lightTables(Metric::Htm, 2'000);
  const Cube cube = readCube("R2 U2 R2 U2 R2 U2 F D' L B2 U");
  const auto expected = allSolutions(*testSearcher(), cube);
  REQUIRE(expected.size() > 1);

  for (const Method method : {Method::WholeCube, Method::OnDemand}) {
    const auto alone = testSearcher({Metric::Htm, 1, method}, shallow);
    std::stop_source stop;
    std::string checkpoint;
    const SearchOptions options = {
        .stop = stop.get_token(),
        .onCheckpoint = [&](const std::string& text) { checkpoint = text; }};
    SearchClock clock(options);
    const Search search = alone->searchOf(alone->problemOf(cube, options));
    Deepening deepening(alone->workers(), search, clock);
    const auto stopAndWantMore = [&](const Moves&, const Path&) {
      stop.request_stop();
      return true;
    };
    while (deepening.searchRound(stopAndWantMore)) deepening.deepen();

    const Checkpoint saved = Checkpoint::fromText(checkpoint, search).value();
    CHECK(saved.length == lengthOf(expected[0], Metric::Htm));
    CHECK(saved.plan->tasks().size() > 1);
    CHECK(allSolutions(*testSearcher({Metric::Htm, 3, method}, shallow), cube, {},
                       {.checkpoint = checkpoint}) == expected);
  }
}

TEST_CASE("search: a task that held a solution is never recorded as ruled out") {
  const auto searcher = testSearcher();
  const Search search =
      searcher->searchOf(searcher->problemOf(readCube("R U F2 D' L B' U2 R' F"), {}));
  const PathSink wantMore = [](const Path&) { return true; };
  Round round(search, {search.plan({1, 1}), 9, 1e5}, wantMore);
  const SearchOptions options;
  Workers::Core(searcher->workers()).complete(round, SearchClock(options), [] {});
  const std::vector<bool> ruledOut = round.tasksRuledOut();
  CHECK(std::count(ruledOut.begin(), ruledOut.end(), false) == 1);
}

TEST_CASE("search: verifies solutions, by any method and with a second proof") {
  const Cube cube = readCube("R U F D2 L");
  for (const Method method : {Method::WholeCube, Method::OnDemand, Method::Reference}) {
    const auto searcher = testSearcher({Metric::Htm, 1, method});
    const auto verify = [&](const char* moves, bool crossCheck) {
      return searcher->verify(cube, readSolution(moves), {}, crossCheck);
    };
    CHECK(verify("L' D2 F' U' R'", false).status == Status::Optimal);
    CHECK(verify("r' B2 D' F' x R'", true).status == Status::Optimal);
    CHECK(verify("L' D2 F' U' R", false).status == Status::NotASolution);
    const Result longer = verify("L' D D F' U' R'", true);
    CHECK(longer.status == Status::NotOptimal);
    CHECK(toString(longer.solution) == "L' D2 F' U' R'");
    CHECK(searcher->verify(Cube(), {}, {}, true).status == Status::Optimal);
  }
}

TEST_CASE("search: other letters may stand for allowed turns, unless that makes them cheaper") {
  const auto verify = [](Metric metric, const char* solution, const char* moves) {
    return testSearcher({metric}, SetTables())
        ->verify(readCube("R' L"), readSolution(solution), {.moves = readMoveSet(moves)})
        .status;
  };
  CHECK(verify(Metric::Htm, "M", "R L") == Status::Optimal);
  CHECK(verify(Metric::Stm, "M", "R L") == Status::NotASolution);
  CHECK(verify(Metric::Stm, "R L'", "R L") == Status::Optimal);
  CHECK(verify(Metric::Stm, "R L'", "") == Status::NotOptimal);
  CHECK(verify(Metric::Htm, "R L'", "R U") == Status::NotASolution);
}

TEST_CASE("search: the second proof catches a hole in a database") {
  // With its deepest level empty it hides every long solution, so any given one passes for optimal.
  SetTables tables = lightTables(Metric::Htm);
  const auto joint = testJoint(Metric::Htm, 100'000);
  const JointDatabase levels(joint->bytes(), chosenInstructionSet());
  std::ranges::fill(joint->writableBytes().subspan(levels.bytesWithin(levels.depth() - 1)),
                    std::byte{});
  tables.joint = joint;
  const auto searcher = testSearcher({}, tables);
  const Cube cube = readCube("R U F D2 L B' U R' F");
  const Moves longer = readMoves("F' R U' B L' D D F' U' R'");
  REQUIRE(searcher->verify(cube, longer).status == Status::Optimal);
  CHECK_THROWS_AS(searcher->verify(cube, longer, {}, true), DatabaseError);
}

TEST_CASE("search: the second proof takes nothing from the first one's checkpoint") {
  // The cube is its own inverse, so a checkpoint of one proof would fit the other. This one lies.
  const auto searcher = testSearcher();
  const Cube cube = readCube("R U2 R'");
  const Moves longer = readMoves("R U U R' F F' F F' F F' F F' F F'");
  const Search search = searcher->searchOf(searcher->problemOf(cube, {}));
  const Checkpoint lie = {14, search.plan({}), 0, 0, {false}};
  const SearchOptions options = {.checkpoint = lie.toText(search)};
  REQUIRE(searcher->verify(cube, longer, options).status == Status::Optimal);
  CHECK_THROWS_AS(searcher->verify(cube, longer, options, true), DatabaseError);
}

TEST_CASE("threads: one solver serves many callers, and always gives the same length") {
  const Solver solver({.directory = testDatabases(), .threads = 3});
  const Cube squares = readCube("R2 U2 R2 U2 D2 R2 U2 L2");
  const SearchOptions halfTurns = {.moves = readMoveSet("R2 U2 L2 D2")};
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

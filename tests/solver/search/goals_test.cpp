#include <doctest/doctest.h>

#include <utility>

#include "solver/search/on_demand/goal_neighbourhood.hpp"
#include "tests/support/sample_positions.hpp"
#include "tests/support/test_heuristics.hpp"

namespace cubestar {
namespace {

using Counts = std::vector<std::size_t>;

const char* const kRandomCube = "D' F' D' L B' L' D2 F2 L F U' R U F2 L' B2 R D2 U' F R2 B' L2 U";

std::unique_ptr<Searcher> withoutDatabases(const SearcherOptions& options = {}) {
  return testSearcher(options, SetTables());
}

/// One cube of each look that the goal has, by distance.
std::vector<std::vector<Cube>> cubesByDistance(const char* goal, Metric metric) {
  const Rules rules({.goal = readGoal(goal), .metric = metric});
  GoalNeighbourhood search(rules);
  while (search.cubes().back().distance == search.depth()) search.extend();
  std::vector<std::vector<Cube>> levels(search.depth());
  for (const NearCube& near : search.cubes()) levels[near.distance].push_back(near.cube);
  return levels;
}

TEST_CASE("goals: the cross, EO, EOLine and the 2x2x2 block have their published distributions") {
  struct Case {
    const char* goal;
    Metric metric;
    Counts counts;
  };
  for (const Case& each : {
           Case{"cross", Metric::Htm, {1, 15, 158, 1394, 9809, 46381, 97254, 34966, 102}},
           Case{"cross", Metric::Qtm, {1, 10, 73, 500, 3078, 15528, 57180, 91654, 21849, 207}},
           Case{"eo", Metric::Htm, {1, 2, 25, 202, 620, 900, 285, 13}},
           Case{"eoline", Metric::Htm, {1, 9, 91, 851, 6831, 41703, 130239, 88683, 1927, 1}},
           Case{"222", Metric::Htm, {1, 9, 90, 852, 7169, 44182, 131636, 68940, 561}},

       }) {
    CAPTURE(std::string(each.goal));
    const auto searcher = withoutDatabases({each.metric});
    Counts counts;
    int wrong = 0;
    for (const std::vector<Cube>& level : cubesByDistance(each.goal, each.metric)) {
      for (std::size_t i = 0; i < level.size(); i += level.size() / 100 + 1) {
        const int length = searcher->solve(level[i], {.goal = readGoal(each.goal)}).length;
        wrong += static_cast<int>(length != std::ssize(counts));
      }
      counts.push_back(level.size());
    }
    CHECK(counts == each.counts);
    CHECK(wrong == 0);
  }
}

/// Tries every sequence of letters, and looks at the stickers.
bool reachesWithin(const Cube& cube, const SearchOptions& options, Metric metric, int length,
                   Moves& moves) {
  if (lengthOf(moves, metric) > length) return false;
  if (looksSolved(cube * Cube(moves), options.goal.mask())) return true;
  for (const Move move : options.moves.members()) {
    if (!moves.empty() && moves.back().face == move.face && moves.back().layers == move.layers) {
      continue;
    }
    moves.push_back(move);
    if (reachesWithin(cube, options, metric, length, moves)) return true;
    moves.pop_back();
  }
  return false;
}

TEST_CASE("goals: random masks and moves get the lengths that trying every letter gets") {
  std::mt19937_64 random(1);
  int longest = 0;
  for (int i = 0; i < 120; ++i) {
    const Metric metric = kNamedMetrics[i % kNamedMetrics.size()];
    const SearchOptions options = {.goal = randomMask(random), .moves = randomMoveSet(random)};
    const Cube cube = Cube(scrambleWith(options.moves, 4, random)).inverse();
    CAPTURE(toString(options.moves));
    CAPTURE(toString(options.goal));
    const Result result = withoutDatabases({metric})->solve(cube, options);
    REQUIRE(result.status == Status::Optimal);
    CHECK(looksSolved(cube * Cube(result.solution), options.goal.mask()));
    Moves moves;
    CHECK_FALSE(reachesWithin(cube, options, metric, std::min(result.length - 1, 3), moves));
    longest = std::max(longest, result.length);
  }
  CHECK(longest >= 4);
}

TEST_CASE("kernel: tables on demand list what the reference lists, with each instruction set") {
  std::mt19937_64 random(2);
  const std::vector<InstructionSet> sets = availableInstructionSets();
  for (int i = 0; i < 12; ++i) {
    const Metric metric = i % 4 == 3 ? Metric(Metric::Kind::Slice, 2, 3) : kNamedMetrics[i % 6];
    const SearchOptions options = {.goal = randomMask(random),
                                   .moves = randomMoveSet(random),
                                   .before = readMoveSet(i % 3 == 0 ? "U y" : ""),
                                   .after = readMoveSet(i % 2 == 0 ? "U" : "")};
    CAPTURE(toString(options.moves));
    CAPTURE(toString(options.goal));
    const auto reference = withoutDatabases({metric, 1, Method::Reference});
    const auto onDemand = withoutDatabases({metric, 1, Method::OnDemand, sets[i % sets.size()]});
    for (int j = 0; j < 5; ++j) {
      const Cube cube = Cube(scrambleWith(options.moves, 6, random)).inverse();
      const auto expected = allSolutions(*reference, cube, {.plus = 1}, options);
      CHECK_FALSE(expected.empty());
      CHECK(allSolutions(*onDemand, cube, {.plus = 1}, options) == expected);
    }
  }
}

TEST_CASE("threads: the two methods agree on random small goals and sets of faces") {
  std::mt19937_64 random(3);
  const auto whole = testSearcher({Metric::Htm, 2, Method::WholeCube});
  const auto onDemand = withoutDatabases({Metric::Htm, 2});
  for (int i = 0; i < 12; ++i) {
    const SearchOptions options = {
        .goal = randomMask(random, 1 + i % 4),
        .moves = readMoveSet(std::array{"", "R U F", "U R F D L2"}[i % 3]),
        .before = readMoveSet(i % 4 == 0 ? "U" : ""),
        .after = readMoveSet(i % 2 == 0 ? "D" : "")};
    CAPTURE(toString(options.goal));
    for (int j = 0; j < 3; ++j) {
      const Cube cube(scrambleWith(options.moves, 10, random));
      const auto expected = allSolutions(*whole, cube, {.plus = 1}, options);
      CHECK_FALSE(expected.empty());
      CHECK(allSolutions(*onDemand, cube, {.plus = 1}, options) == expected);
    }
  }
}

TEST_CASE("goals: htr is the costClass of the half turns, and no more") {
  const auto searcher = withoutDatabases();
  const SearchOptions htr = {.goal = readGoal("htr")};
  const SearchOptions halfTurns = {.moves = readMoveSet("U2 D2 R2 L2 F2 B2")};
  std::mt19937_64 random(4);
  for (int i = 0; i < 20; ++i) {
    const Cube cube(randomMoves(7, Metric::Htm, random));
    const Cube reduced = cube * Cube(searcher->solve(cube, htr).solution);
    CHECK(searcher->solve(reduced, halfTurns).status == Status::Optimal);
  }
  // A cycle of three corners within a tetrad looks solved in three colours.
  Cube cycle;
  for (const auto& [place, piece] : {std::pair{0, 2}, {2, 5}, {5, 0}})
    setCorner(cycle, place, {piece, 0});
  REQUIRE(looksSolved(cycle, htr.goal.mask()));
  CHECK(searcher->solve(cycle, htr).length > 0);
}

TEST_CASE("goals: free moves stand first and last, and are not paid for") {
  const auto searcher = withoutDatabases({Metric::Stm});
  const auto solve = [&](const char* scramble, const SearchOptions& options) {
    const Moves solution = searcher->solve(readCube(scramble), options).solution;
    CHECK(searcher->verify(readCube(scramble), solution, options).status == Status::Optimal);
    return toString(solution);
  };
  const MoveSet up = readMoveSet("U");
  CHECK(solve("U R U2", {.before = up, .after = up}) == "(U2) R' (U')");
  CHECK(solve("U", {.before = readMoveSet("y"), .after = up}) == "(U')");
  CHECK(solve("F", {.moves = readMoveSet("R"), .before = readMoveSet("y")}) == "(y') R'");
  // After the slice, the face that was up is at the front.
  CHECK(solve("U R' L", {.after = up}) == "M (F')");
  CHECK(searcher->verify(readCube("R U"), readSolution("(U') R'", true)).status ==
        Status::NotASolution);
  CHECK_THROWS_AS(searcher->solve(Cube(), {.before = readMoveSet("R U")}), InputError);
  CHECK_THROWS_AS(searcher->solve(Cube(), {.moves = readMoveSet("R y")}), InputError);

  const Problem neutral = searcher->problemOf(
      readCube(kRandomCube), {.goal = readGoal("cross"), .before = readMoveSet("x y")});
  CHECK(neutral.starts().size() == 6);
}

TEST_CASE("goals: a paid tilt is not taken for a free one, which would change the goal") {
  const SearchOptions options = {
      .goal = readGoal("cross"), .moves = readMoveSet("R r U M"), .before = readMoveSet("M")};
  CHECK(withoutDatabases({Metric::Aqtm})
            ->solve(readCube("R U R' U R U2 R' x M U2"), options)
            .length == 1);
}

TEST_CASE("goals: a step may cost more than two half turns, and every engine makes it") {
  const Metric metric(Metric::Kind::Face, 4, 7);
  const SetTables tables = lightTables(metric);
  for (const Method method : {Method::WholeCube, Method::OnDemand, Method::Reference}) {
    const Result result = testSearcher({metric, 1, method}, tables)
                              ->solve(readCube("U L2 F"), {.moves = readMoveSet("R M U D F B")});
    CHECK(result.length == 29);
  }
}

TEST_CASE("goals: no engine aims at a way to look solved that moves cannot make") {
  const Position position = readPosition("RUUBU-BUURRR-RBFFFU-FUFFULLFDDFDDLDDBLLBLLBLLBBDRBDRRD");
  CHECK(testSearcher()->solve(position).length == 13);
  // Nine moves lead to all but the last flip of an impossible cube.
  CHECK(
      testSearcher({Metric::Htm, 1, Method::Reference})->solve(position, {.maxLength = 9}).status ==
      Status::NoSolution);
}

TEST_CASE("goals: with no set, a near cube is solved and a far one asks for the set") {
  const auto searcher = withoutDatabases();
  CHECK(searcher->solve(readCube("R U F2 D' L B' U2 R' F")).length == 9);
  CHECK_THROWS_AS(
      searcher->solve(readCube(kRandomCube), {.timeout = std::chrono::milliseconds(20)}),
      MissingDatabaseError);
  CHECK_THROWS_AS(allSolutions(*searcher, readCube("R U F"), {.plus = 12}), MissingDatabaseError);
}

TEST_CASE(
    "goals: a second proof is made by the textbook search, or refused if it is out of reach") {
  const auto searcher = withoutDatabases();
  const auto crossCheck = [&](const Cube& cube, const SearchOptions& options) {
    return searcher->verify(cube, searcher->solve(cube, options).solution, options, true).status;
  };
  CHECK(crossCheck(readCube(kRandomCube), {.goal = readGoal("xcross")}) == Status::Optimal);
  const Cube thirteen = readCube("R U F2 D' L B' U2 R' F D2 L' B R2");
  CHECK_THROWS_AS(crossCheck(thirteen, {.after = readMoveSet("U")}), InputError);
}

TEST_CASE("goals: a list leaves out what only goes on after the goal, or pays for a free move") {
  const auto searcher = withoutDatabases();
  const SearchOptions cross = {.goal = readGoal("cross")};
  const Cube cube = readCube("R D F");
  const auto solutions = allSolutions(*searcher, cube, {.plus = 3}, cross);
  CHECK(solutions.size() > 100);
  for (Moves moves : solutions) {
    for (moves.pop_back(); !moves.empty(); moves.pop_back()) {
      REQUIRE_FALSE(looksSolved(cube * Cube(moves), cross.goal.mask()));
    }
  }
  const auto best = allSolutions(*searcher, cube, {.count = 50, .best = true}, cross);
  CHECK(best == std::vector(solutions.begin(), solutions.begin() + 50));
  CHECK(allSolutions(*searcher, readCube("U"), {.count = 5, .best = true}, cross).size() == 1);

  const MoveSet up = readMoveSet("U");
  for (const Moves& moves :
       allSolutions(*searcher, readCube("R U F"), {.plus = 5}, {.before = up, .after = up})) {
    Moves paid = moves;
    std::erase_if(paid, [](Move move) { return move.free; });
    CHECK(paid.front().face != Face::U);
    CHECK(paid.back().face != Face::U);
  }
}

TEST_CASE("goals: what a cube with blanks shows is solved, wherever that may be") {
  const auto searcher = withoutDatabases();
  const auto showing = [](const char* scramble, std::string_view shown) {
    Position position(readCube(scramble));
    const std::string facelets = toFacelets(position);
    for (int i = 0; i < 54; ++i) {
      position.blanks[i] =
          i % 9 != 4 && (i % 9 % 2 == 0 || shown.find(facelets[i]) == std::string::npos);
    }
    return position;
  };
  // Four edges that show only their D colour may end in any order.
  CHECK(searcher->solve(showing("D R2", "D")).length == 1);
  // But not if one of them shows its other colour too.
  CHECK(searcher->solve(showing("D R2", "DF")).length == 2);
  CHECK(searcher->solve(showing(kRandomCube, "URFDLB"), {.goal = readGoal("cross")}).length ==
        searcher->solve(readCube(kRandomCube), {.goal = readGoal("cross")}).length);
  CHECK_THROWS_AS(searcher->solve(showing("R", "D"), {.goal = readGoal("cross")}), InputError);
}

TEST_CASE("threads: tables on demand keep to their budget, outlast a stop, and are found again") {
  const SearchOptions options = {.goal = readGoal("f2l")};
  const Cube cube = readCube(kRandomCube);
  const auto storage = std::make_shared<TestStorage>();
  storage->budget = 12'000'000;
  Searcher searcher(storage, {Metric::Htm, 2});
  SearchOptions hurried = options;
  hurried.timeout = std::chrono::milliseconds(1);
  Result result;
  for (; (result = searcher.solve(cube, hurried)).status == Status::Timeout;)
    *hurried.timeout *= 1.5;
  CHECK(result.length == withoutDatabases()->solve(cube, options).length);
  CHECK(storage->largestAllocated <= storage->budget);
  REQUIRE_FALSE(storage->kept.empty());

  const std::uint64_t largest = std::exchange(storage->largestAllocated, 0);
  CHECK(Searcher(storage, {}).solve(cube, options).length == result.length);
  CHECK(storage->largestAllocated < largest);
}

}  // namespace
}  // namespace cubestar

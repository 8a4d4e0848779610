#include <doctest/doctest.h>

#include "common/cube/step_table.hpp"
#include "common/notation/notation.hpp"
#include "tests/support/meet_in_the_middle.hpp"
#include "tests/support/sample_positions.hpp"
#include "tests/support/test_heuristics.hpp"

namespace cubestar {
namespace {

TEST_CASE("kernel: each instruction set lists what the reference lists, in as many probes") {
  for (const Metric metric : {Metric::Htm, Metric::Qtm}) {
    std::vector<std::unique_ptr<Searcher>> searchers;
    for (const InstructionSet set : availableInstructionSets()) {
      searchers.push_back(std::make_unique<Searcher>(testHeuristics(metric, set), 1));
    }
    std::mt19937_64 random(1);
    for (int i = 0; i < 120; ++i) {
      const Moves scramble =
          i % 3 == 0 ? symmetricScramble(i % 8, random) : randomMoves(i % 10, metric, random);
      CAPTURE(toString(scramble));
      const Cube cube(scramble);
      const ListOptions list = {.plus = 2};
      const auto expected = allSolutions(*searchers[0], cube, list, {}, Method::Reference);
      const std::uint64_t probes = searchers[0]->enumerate(cube, list, [](const Moves&) {}).probes;
      for (const auto& searcher : searchers) {
        std::vector<Moves> found;
        CHECK(searcher->enumerate(cube, list, [&](const Moves& moves) { found.push_back(moves); })
                  .probes == probes);
        CHECK(found == expected);
      }
    }
  }
}

TEST_CASE("search: agrees with the reference and with meeting in the middle") {
  for (const Metric metric : {Metric::Htm, Metric::Qtm}) {
    const MeetInTheMiddle oracle(metric, moveSetOf({}), metric == Metric::Htm ? 4 : 5);
    Searcher alone(testHeuristics(metric), 1);
    Searcher together(testHeuristics(metric), 3);
    std::mt19937_64 random(2);
    for (int i = 0; i < 300; ++i) {
      const Moves scramble = randomMoves(i % 14, metric, random);
      CAPTURE(toString(scramble));
      const Cube cube(scramble);
      const Result result = alone.solve(cube);
      REQUIRE(result.status == Status::Optimal);
      CHECK(isSolved(cube * Cube(result.solution)));
      CHECK(result.lowerBound == result.length);
      CHECK(together.solve(cube).length == result.length);
      if (result.length <= 10)
        CHECK(alone.solve(cube, {}, Method::Reference).length == result.length);
      const bool inReach = result.length <= (metric == Metric::Htm ? 8 : 10);
      CHECK(oracle.distance(cube) == (inReach ? std::optional(result.length) : std::nullopt));
    }
  }
}

TEST_CASE("search: chosen moves give the reference's lists, however long the solutions") {
  for (const Metric metric : {Metric::Htm, Metric::Qtm}) {
    Searcher searcher(testHeuristics(metric), 2);
    std::mt19937_64 random(3);
    for (const auto& [moves, count] : {std::pair{"R U", 24},
                                       {"R U F", 12},
                                       {"U D R2 L2 F2 B2", 9},
                                       {"R2 U2 L2 D2", 14},
                                       {"U R F D L", 9},
                                       {"U D", 5},
                                       {"R", 2},
                                       {"U R2", 60}}) {
      const SearchOptions options = {.moves = MoveSet(readMoves(moves))};
      for (int i = 0; i < 8; ++i) {
        const Moves scramble = scrambleWith(options.moves.members(), count, random);
        CAPTURE(toString(scramble));
        const auto found = allSolutions(searcher, Cube(scramble), {.plus = 1}, options);
        CHECK_FALSE(found.empty());
        CHECK(found ==
              allSolutions(searcher, Cube(scramble), {.plus = 1}, options, Method::Reference));
      }
    }
  }
}

TEST_CASE("search: every set of moves gives the reference's lists") {
  constexpr int kMoveSets = 3 * 3 * 3 * 3 * 3 * 3;  // Each face is fixed, free, or turns by halves.
  for (const Metric metric : {Metric::Htm, Metric::Qtm}) {
    Searcher searcher(testHeuristics(metric), 1);
    std::mt19937_64 random(5);
    for (int code = 1; code < kMoveSets; ++code) {
      SearchOptions options;
      for (int face = 0, rest = code; face < kFaceCount; ++face, rest /= 3) {
        const auto quarters = static_cast<std::uint8_t>(rest % 3);
        if (quarters != 0) {
          Moves named = options.moves.members();
          named.push_back({kFaces[face], quarters});
          options.moves = MoveSet(named);
        }
      }
      const Moves scramble = scrambleWith(options.moves.members(), randomBelow(6, random), random);
      CAPTURE(toString(options.moves));
      CAPTURE(toString(scramble));
      const auto found = allSolutions(searcher, Cube(scramble), {.plus = 2}, options);
      CHECK_FALSE(found.empty());
      CHECK(found ==
            allSolutions(searcher, Cube(scramble), {.plus = 2}, options, Method::Reference));
    }
  }
}

// With a shallow database, short cubes take the paths of hard ones: cut into tasks, reduced by
// symmetry, sorted by promise and shared between threads.
TEST_CASE("threads: a search cut into tasks finds what a whole one finds") {
  for (const Metric metric : {Metric::Htm, Metric::Qtm}) {
    const int length = metric == Metric::Htm ? 12 : 14;
    const TestJoint shallow({Kind::Joint, metric, metric == Metric::Htm ? 5U : 6U, 40'000}, 1,
                            chosenInstructionSet());
    Searcher cut(heuristicsWith(shallow), 3);
    Searcher whole(testHeuristics(metric), 1);
    std::mt19937_64 random(4);
    std::uint64_t mostProbes = 0;
    for (int i = 0; i < 6; ++i) {
      const Moves scramble =
          i % 2 == 0 ? symmetricScramble(11, random) : randomMoves(length, metric, random);
      if (lengthOf(scramble, metric) > length) continue;
      CAPTURE(toString(scramble));
      const auto expected = allSolutions(whole, Cube(scramble));
      CHECK(allSolutions(cut, Cube(scramble)) == expected);
      const Result result = cut.solve(Cube(scramble));
      CHECK(std::ranges::count(expected, result.solution) == 1);
      mostProbes = std::max(mostProbes, result.probes);
    }
    CHECK(mostProbes > 1'000'000);
  }
}

}  // namespace
}  // namespace cubestar

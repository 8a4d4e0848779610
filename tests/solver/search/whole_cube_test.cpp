#include <doctest/doctest.h>

#include "tests/support/meet_in_the_middle.hpp"
#include "tests/support/sample_positions.hpp"
#include "tests/support/test_heuristics.hpp"

namespace cubestar {
namespace {

TEST_CASE("kernel: each instruction set lists what the reference lists, in as many probes") {
  for (const Metric metric : {Metric::Htm, Metric::Qtm, Metric(Metric::Kind::Axial, 2, 3)}) {
    const SetTables tables = lightTables(metric);
    const auto reference = testSearcher({metric, 1, Method::Reference}, tables);
    std::vector<std::unique_ptr<Searcher>> searchers;
    for (const InstructionSet set : availableInstructionSets()) {
      searchers.push_back(testSearcher({metric, 1, Method::WholeCube, set}, tables));
    }
    std::mt19937_64 random(1);
    for (int i = 0; i < 60; ++i) {
      const Moves scramble = i % 3 == 0 ? symmetricScramble(i % 5, random)
                                        : randomMoves(i % 6 * metric.quarterCost(), metric, random);
      CAPTURE(toString(scramble));
      const Cube cube(scramble);
      const ListOptions list = {.plus = 3};
      const auto expected = allSolutions(*reference, cube, list);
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

void compareWithMeetingInTheMiddle(Metric metric, std::mt19937_64& random) {
  CAPTURE(toString(metric));
  const MeetInTheMiddle oracle(metric, 5000);
  const SetTables tables = lightTables(metric, 30'000);
  const std::vector<double> sequences = countSequences(metric, oracle.reach() + 2);
  std::vector<std::unique_ptr<Searcher>> searchers;
  for (const Method method : {Method::WholeCube, Method::OnDemand, Method::Reference}) {
    searchers.push_back(testSearcher({metric, 2, method}, tables));
  }
  for (int i = 0; i < 24; ++i) {
    // Longer than a shortest solution, now and then: the two halves may cancel.
    Cube cube;
    for (const int most : {oracle.reach() / 2 + i % 2, (oracle.reach() + 1) / 2}) {
      int length = i % 4 == 0 ? randomBelow(most + 1, random) : most;
      while (sequences[length] == 0) --length;
      cube = cube * Cube(randomMoves(length, metric, random));
    }
    CAPTURE(toFacelets(cube));
    const std::optional<int> expected = oracle.distance(cube);
    const auto all = allSolutions(*searchers[0], cube, {}, {.maxLength = oracle.reach()});
    CHECK((all.empty() ? -1 : lengthOf(all[0], metric)) == expected.value_or(-1));
    for (const auto& searcher : searchers) {
      CHECK(allSolutions(*searcher, cube, {}, {.maxLength = oracle.reach()}) == all);
    }
  }
}

TEST_CASE("search: every engine agrees with meeting in the middle, in each named metric") {
  std::mt19937_64 random(2);
  for (const Metric metric : kNamedMetrics) compareWithMeetingInTheMiddle(metric, random);
}

TEST_CASE("search: every engine agrees with meeting in the middle, under random costs") {
  std::mt19937_64 random(6);
  for (int i = 0; i < 6; ++i) {
    const int half = 2 + randomBelow(8, random);
    const int quarter = half - randomBelow(half / 2 + 1, random);
    compareWithMeetingInTheMiddle({static_cast<Metric::Kind>(i % 3), quarter, half}, random);
  }
}

TEST_CASE("search: chosen moves give the reference's lists, however long the solutions") {
  for (const Metric metric : {Metric::Htm, Metric::Qtm}) {
    const auto reference = testSearcher({metric, 2, Method::Reference});
    const auto whole = testSearcher({metric, 2, Method::WholeCube});
    const auto onDemand = testSearcher({metric, 2, Method::OnDemand});
    std::mt19937_64 random(3);
    for (const auto& [moves, count] : {std::pair{"R U", 24},
                                       {"R U F", 12},
                                       {"U D R2 L2 F2 B2", 9},
                                       {"R2 U2 L2 D2", 14},
                                       {"U R F D L", 9},
                                       {"U D", 5},
                                       {"R", 2},
                                       {"U R2", 60}}) {
      const SearchOptions options = {.moves = readMoveSet(moves)};
      for (int i = 0; i < 8; ++i) {
        const Cube cube(scrambleWith(options.moves, count, random));
        CAPTURE(toFacelets(cube));
        const auto expected = allSolutions(*reference, cube, {.plus = 1}, options);
        CHECK_FALSE(expected.empty());
        CHECK(allSolutions(*whole, cube, {.plus = 1}, options) == expected);
        CHECK(allSolutions(*onDemand, cube, {.plus = 1}, options) == expected);
      }
    }
  }
}

// In a slice metric a set of faces has no slices, so its turns cost more than the databases say.
TEST_CASE("search: every set of faces gives the reference's lists") {
  constexpr int kMoveSets = 3 * 3 * 3 * 3 * 3 * 3;  // Each face is fixed, free, or turns by halves.
  std::mt19937_64 random(5);
  for (const Metric metric : {Metric::Htm, Metric::Qstm, Metric::Atm}) {
    const SetTables tables = lightTables(metric);
    const auto reference = testSearcher({metric, 1, Method::Reference}, tables);
    const auto whole = testSearcher({metric, 1, Method::WholeCube}, tables);
    for (int code = 1; code < kMoveSets; code += metric == Metric::Htm ? 1 : 5) {
      Moves named;
      for (int face = 0, rest = code; face < kFaceCount; ++face, rest /= 3) {
        if (rest % 3 != 0) named.push_back({kFaces[face], static_cast<std::uint8_t>(rest % 3)});
      }
      const SearchOptions options = {.moves = MoveSet(named)};
      const Moves scramble = scrambleWith(options.moves, randomBelow(6, random), random);
      CAPTURE(toString(options.moves));
      CAPTURE(toString(scramble));
      const auto found = allSolutions(*whole, Cube(scramble), {.plus = 2}, options);
      CHECK_FALSE(found.empty());
      CHECK(found == allSolutions(*reference, Cube(scramble), {.plus = 2}, options));
    }
  }
}

// With a shallow database, short cubes take the paths of hard ones: cut into tasks, reduced by
// symmetry, sorted by promise and shared between threads.
TEST_CASE("threads: a search cut into tasks finds what a whole one finds") {
  for (const auto& [metric, length] :
       {std::pair{Metric::Htm, 12}, {Metric::Qtm, 14}, {Metric(Metric::Kind::Axial, 2, 3), 21}}) {
    const auto cut = testSearcher({metric, 3}, lightTables(metric, 20'000));
    const auto whole = testSearcher({metric, 1}, lightTables(metric, 4'000'000));
    std::mt19937_64 random(4);
    std::uint64_t mostProbes = 0;
    for (int i = 0; i < 6; ++i) {
      const Moves scramble =
          i % 2 == 0 ? symmetricScramble(10, random) : randomMoves(length, metric, random);
      if (lengthOf(scramble, metric) > length) continue;
      CAPTURE(toString(scramble));
      const auto expected = allSolutions(*whole, Cube(scramble));
      CHECK(allSolutions(*cut, Cube(scramble)) == expected);
      const Result result = cut->solve(Cube(scramble));
      CHECK(std::ranges::count(expected, result.solution) == 1);
      mostProbes = std::max(mostProbes, result.probes);
    }
    CHECK(mostProbes > 500'000);
  }
}

}  // namespace
}  // namespace cubestar

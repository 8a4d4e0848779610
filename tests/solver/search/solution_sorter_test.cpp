#include "solver/search/solution_sorter.hpp"

#include <doctest/doctest.h>

#include <set>

#include "tests/support/sample_positions.hpp"
#include "tests/support/test_heuristics.hpp"

namespace cubestar {
namespace {

std::vector<Moves> drained(SolutionSorter& sorter) {
  std::vector<Moves> solutions;
  sorter.drain([&](const Moves& moves) {
    solutions.push_back(moves);
    return true;
  });
  return solutions;
}

TEST_CASE("sorter: a list far longer than its room comes out sorted, whole and without repeats") {
  TestStorage storage;
  for (const std::size_t room : {100, 20'000, 1'000'000}) {
    SolutionSorter all(storage, 1'000'000, room);
    SolutionSorter few(storage, 3, room);
    std::mt19937_64 random(1);
    std::set<Moves> expected;
    for (int i = 0; i < 20'000; ++i) {
      const Moves moves = scrambleWith(readMoveSet("R r U M"), i % 7, random);
      expected.insert(moves);
      all.add(moves);
      few.add(moves);
    }
    CHECK(drained(all) == std::vector(expected.begin(), expected.end()));
    CHECK(drained(few).at(2) == *std::next(expected.begin(), 2));
  }
}

TEST_CASE("sorter: of solutions that differ in free moves, the one with the fewest is kept") {
  TestStorage storage;
  for (const std::size_t room : {1, 1000}) {
    SolutionSorter sorter(storage, 10, room);
    for (const char* text : {"(U y) R F (U)", "(U2) R F", "(y) R (U')", "R F (U D)"}) {
      sorter.add(readSolution(text, true, true));
    }
    const std::vector<Moves> kept = drained(sorter);
    REQUIRE(kept.size() == 2);
    CHECK(toString(kept[0]) == "(y) R (U')");
    CHECK(toString(kept[1]) == "(U2) R F");
  }
}

}  // namespace
}  // namespace cubestar

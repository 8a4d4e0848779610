#include "pdb_gen/distance_table.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "tests/support/distance_tables.hpp"

namespace cubestar {
namespace {

using Counts = std::vector<std::uint64_t>;

Counts countsOf(Kind kind, Metric metric) {
  return countByDistance(kind, distanceTable(kind, metric));
}

/// By a search with no index and no symmetry.
Counts edgeStatesByDepth(Metric metric, std::size_t depth) {
  std::set<EdgePlaces> seen = {edgePlacesOf(Cube())};
  std::vector<Cube> level = {Cube()};
  Counts counts = {1};
  while (counts.size() <= depth) {
    std::vector<Cube> next;
    for (const Move move : kMoves) {
      if (costOf(move, metric) != 1) continue;
      for (const Cube& cube : level) {
        const Cube child = cube * Cube(move);
        if (seen.insert(edgePlacesOf(child)).second) next.push_back(child);
      }
    }
    counts.push_back(next.size());
    level = std::move(next);
  }
  return counts;
}

TEST_CASE("distance table: the corners have the published distributions") {
  CHECK(countsOf(Kind::Corners, Metric::Htm) == Counts{1, 18, 243, 2874, 28000, 205416, 1168516,
                                                       5402628, 20776176, 45391616, 15139616,
                                                       64736});
  CHECK(countsOf(Kind::Corners, Metric::Qtm) == Counts{1, 12, 114, 924, 6539, 39528, 199926, 806136,
                                                       2761740, 8656152, 22334112, 32420448,
                                                       18780864, 2166720, 6624});
}

TEST_CASE("distance table: all 12! edge states are reached, the near ones as by a plain search") {
  for (const Metric metric : {Metric::Htm, Metric::Qtm}) {
    Counts counts = countsOf(Kind::Edges, metric);
    CHECK(std::reduce(counts.begin(), counts.end()) == 479'001'600);
    CHECK(counts.size() - 1 == (metric == Metric::Htm ? 10 : 13));
    const Counts near = edgeStatesByDepth(metric, metric == Metric::Htm ? 4 : 5);
    counts.resize(near.size());
    CHECK(counts == near);
  }
}

TEST_CASE("distance table: half of the edge states are an even number of quarter turns away") {
  const Counts counts = countsOf(Kind::Edges, Metric::Qtm);
  std::uint64_t even = 0;
  for (std::size_t distance = 0; distance < counts.size(); distance += 2) even += counts[distance];
  CHECK(even == 479'001'600 / 2);
}

TEST_CASE("distance table: one thread gives the same bytes as three, and reports its progress") {
  for (const Kind kind : {Kind::Corners, Kind::Edges}) {
    const auto onThree = distanceTable(kind, Metric::Htm);
    std::vector<std::byte> onOne(onThree.size());
    std::vector<double> shares;
    generateDistances(kind, Metric::Htm, onOne, 1, [&](double share) { shares.push_back(share); });
    CHECK(std::ranges::equal(onOne, onThree));
    REQUIRE(shares.size() > 1);
    CHECK(std::ranges::is_sorted(shares));
    CHECK(shares.back() == 1);
  }
}

}  // namespace
}  // namespace cubestar

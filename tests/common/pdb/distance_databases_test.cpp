// What holds for the corner database and the edge database alike.
#include <doctest/doctest.h>

#include <algorithm>
#include <type_traits>
#include <vector>

#include "common/cube/step_table.hpp"
#include "common/cube/symmetry.hpp"
#include "tests/support/distance_tables.hpp"

TYPE_TO_STRING(cubestar::CornerDatabase);
TYPE_TO_STRING(cubestar::EdgeDatabase);

namespace cubestar {
namespace {

constexpr std::array kBothMetrics = {Metric::Htm, Metric::Qtm};

template <class Database>
Database databaseFor(Metric metric) {
  const Kind kind = std::is_same_v<Database, CornerDatabase> ? Kind::Corners : Kind::Edges;
  return Database(distanceTable(kind, metric), metric);
}

Cube cubeWith(CornerCoordinates corners) {
  return cubeOf({corners, coordinatesOf(Cube()).slices, 0});
}

Cube cubeWith(const EdgePlaces& places) { return cubeOf({{0, 0}, sliceCoordinatesOf(places), 0}); }

/// Random cubes, and states from every row, with more from those that have a stabiliser.
template <class Database>
std::vector<Cube> sampleFor(const Database& database) {
  std::mt19937_64 random(12);
  std::vector<Cube> cubes;
  for (std::uint32_t row = 0; row < Database::kRows; ++row) {
    cubes.push_back(randomCube(random));
    const std::size_t count = database.rows()[row].stabiliser.count() > 1 ? 20 : 1;
    for (std::size_t i = 0; i < count; ++i) {
      const std::uint32_t column = randomBelow(Database::kColumns, random);
      cubes.push_back(cubeWith(database.stateAt(row * Database::kColumns + column)));
    }
  }
  return cubes;
}

template <class Database>
bool imagesAgree(const Database& database, const Cube& cube) {
  const int bound = database.bound(cube);
  return std::ranges::all_of(Symmetry::all(), [&](const Symmetry& symmetry) {
    const Cube image = symmetry(cube);
    return database.bound(image) == bound && database.bound(image.inverse()) == bound;
  });
}

TEST_CASE_TEMPLATE("distance database: every entry is some state's", Database, CornerDatabase,
                   EdgeDatabase) {
  const std::vector<std::byte> zeros(Database::kBytes);
  const Database database(zeros);
  REQUIRE(database.rows().size() == Database::kRows);
  for (std::uint32_t index = 0; index < 2 * Database::kBytes; index += 101) {
    REQUIRE(database.index(cubeWith(database.stateAt(index))) == index);
  }
}

TEST_CASE_TEMPLATE("distance database: data of the wrong size are refused", Database,
                   CornerDatabase, EdgeDatabase) {
  const std::vector<std::byte> zeros(Database::kBytes - 8);
  CHECK_THROWS_AS(Database{zeros}, DatabaseError);
}

TEST_CASE_TEMPLATE("distance database: a bound never exceeds a scramble's length", Database,
                   CornerDatabase, EdgeDatabase) {
  std::mt19937_64 random(13);
  for (const Metric metric : kBothMetrics) {
    const auto database = databaseFor<Database>(metric);
    int faults = 0;
    for (int i = 0; i < 100'000; ++i) {
      const int length = i % 13;
      faults += database.bound(Cube(randomMoves(length, metric, random))) > length ? 1 : 0;
    }
    CHECK(faults == 0);
  }
}

TEST_CASE("distance database: bounds hold in slices and under weights, and are not idle") {
  const auto check = [](const auto& database, Metric metric) {
    CAPTURE(toString(metric));
    std::mt19937_64 random(15);
    int over = 0;
    int exact = 0;
    for (int i = 0; i < 5000; ++i) {
      const int length = (2 + i % 9) * metric.quarterCost() + i % 2;
      const int bound = database.bound(Cube(randomMoves(length, metric, random)));
      over += static_cast<int>(bound > length);
      exact += static_cast<int>(bound > length - metric.quarterCost());
    }
    CHECK(over == 0);
    CHECK(exact > 1000);
  };
  const Metric weighted(Metric::Kind::Axial, 2, 3);
  for (const Metric metric : {Metric::Stm, Metric::Qstm, Metric::Atm, Metric::Aqtm, weighted}) {
    check(testCorners(metric), metric);
  }
  check(testEdges(weighted), weighted);
}

TEST_CASE_TEMPLATE("distance database: a bound is one more than the least of its neighbours'",
                   Database, CornerDatabase, EdgeDatabase) {
  for (const Metric metric : kBothMetrics) {
    const auto database = databaseFor<Database>(metric);
    int faults = 0;
    for (const Cube& cube : sampleFor(database)) {
      int best = database.index(cube) == database.index(Cube()) ? 0 : kGreatestPackedDistance;
      for (const Move move : kMoves) {
        best = std::min(best, costOf(move, metric) + database.bound(cube * Cube(move)));
      }
      faults += database.bound(cube) != best ? 1 : 0;
    }
    CHECK(faults == 0);
  }
}

TEST_CASE_TEMPLATE("distance database: the 48 symmetries and inversion keep a bound", Database,
                   CornerDatabase, EdgeDatabase) {
  for (const Metric metric : kBothMetrics) {
    const auto database = databaseFor<Database>(metric);
    const auto differs = [&](const Cube& cube) { return !imagesAgree(database, cube); };
    CHECK(std::ranges::count_if(sampleFor(database), differs) == 0);
  }
}

TEST_CASE_TEMPLATE("distance database: symmetric positions and their neighbours have no holes",
                   Database, CornerDatabase, EdgeDatabase) {
  std::mt19937_64 random(14);
  for (const Metric metric : kBothMetrics) {
    const auto database = databaseFor<Database>(metric);
    int symmetric = 0;
    int faults = 0;
    for (int i = 0; i < 20'000; ++i) {
      // A short word and then its image, which is symmetric whenever the two commute.
      const Symmetry& symmetry = Symmetry::all()[1 + i % (kSymmetryCount - 1)];
      const int length = 1 + i % 4;
      const Cube half(randomMoves(length, metric, random));
      const Cube cube = half * symmetry(half);
      if (symmetry(cube) != cube) continue;
      ++symmetric;
      const Cube neighbour = cube * Cube(randomMoves(1, metric, random));
      faults += database.bound(cube) > 2 * length || !imagesAgree(database, cube) ? 1 : 0;
      faults +=
          database.bound(neighbour) > 2 * length + 1 || !imagesAgree(database, neighbour) ? 1 : 0;
    }
    CHECK(symmetric > 1000);
    CHECK(faults == 0);
  }
}

}  // namespace
}  // namespace cubestar

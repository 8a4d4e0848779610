#include "solver/library/storage.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <map>

#include "common/store/folder_lock.hpp"
#include "common/store/header.hpp"
#include "tests/support/child.hpp"
#include "tests/support/database_copy.hpp"
#include "tests/support/test_databases.hpp"

namespace cubestar {
namespace {

namespace fs = std::filesystem;

std::shared_ptr<NewTable> sampleTable(Storage& storage) {
  std::shared_ptr<NewTable> table = storage.allocate(3'000'000);
  table->writableBytes().back() = std::byte{42};
  return table;
}

}  // namespace

TEST_CASE("storage: it opens nothing until it is asked, and needs no folder for the rest") {
  const auto storage = openStorage({.directory = "/proc/none", .memory = 50'000'000});
  CHECK_FALSE(storage->hasDatabases());
  CHECK(storage->tableBudget() == 50'000'000);
  CHECK_NOTHROW(storage->keep("a", *sampleTable(*storage), 100));
  CHECK(storage->find("a") == nullptr);
  CHECK_THROWS_AS(storage->databases(), MissingDatabaseError);
  CHECK(openStorage({testDatabases()})->hasDatabases());
  CHECK(openStorage({})->tableBudget() <= kDefaultMemory);
}

TEST_CASE("storage: a spoiled table gives way to a mended one, and the others stay") {
  const DatabaseCopy copy;
  std::string notices;
  const auto storage =
      openStorage({.directory = copy.path(), .onNotice = [&](auto line) { notices += line; }});
  SUBCASE("damaged before it was opened") { copy.flipBit(kJointImage, kDataOffset); }
  SUBCASE("truncated in use") {
    storage->databases();
    fs::resize_file(copy / kJointImage, 100);
  }
  const SetTables first = storage->databases();
  CHECK_THROWS_AS(first.joint->requireSound(1), SpoiledTableError);
  const SetTables second = storage->databases();
  CHECK_NOTHROW(second.joint->requireSound(second.joint->bytes().size()));
  CHECK(second.edges == first.edges);
  CHECK(mentions(notices, "remaking it from"));
  CHECK(copy.isWholeAndTidy());
}

TEST_CASE("storage: with `build`, a database whose files are both damaged is generated again") {
  const DatabaseCopy copy;
  copy.flipBit(kCornerImage, kDataOffset);
  copy.flipBit(kCornerArchive, 10'000);
  SolverOptions options{.directory = copy.path(), .memory = kLeastMemory, .checkInFull = true};
  SUBCASE("after a refusal") { CHECK_THROWS_AS(openStorage(options)->databases(), DatabaseError); }
  SUBCASE("at once") {}
  options.build = true;
  CHECK(openStorage(options)->databases().corners->checksum() == testTables().corners->checksum());
  CHECK(copy.isWholeAndTidy());
}

TEST_CASE("storage: a set generated into memory is the one in the files, and touches no folder") {
  const TemporaryDirectory folder;
  std::map<std::string, std::vector<double>> steps;
  const auto storage = openStorage({.directory = folder / "new",
                                    .memory = kLeastMemory,
                                    .inMemory = true,
                                    .onBuildProgress = [&](auto step, double share) {
                                      steps[std::string(step)].push_back(share);
                                    }});
  const SetTables tables = storage->databases();
  CHECK(tables.corners->checksum() == testTables().corners->checksum());
  CHECK(tables.edges->checksum() == testTables().edges->checksum());
  CHECK(tables.joint->checksum() == testTables().joint->checksum());
  const std::vector<double>& shares = steps["generating joint-htm-32M"];
  REQUIRE(shares.size() > 2);
  CHECK(std::ranges::is_sorted(shares));
  CHECK(std::ranges::count(shares, 1.0) == 1);
  storage->keep("a", *tables.corners, 100);
  CHECK(folder.names().empty());
}

TEST_CASE("storage: a stop token ends a build, or the wait for one, and leaves no file") {
  const TemporaryDirectory folder;
  std::stop_source source;
  const SolverOptions options{.directory = folder.path(),
                              .memory = kLeastMemory,
                              .onNotice = [&](auto /*line*/) { source.request_stop(); },
                              .onBuildProgress =
                                  [&](auto /*step*/, double share) {
                                    if (share > 0) source.request_stop();
                                  },
                              .stop = source.get_token()};
  File lock;
  SUBCASE("generating") {}
  SUBCASE("waiting") { lock = lockFolder(folder.path(), {}); }
  CHECK_THROWS_AS(buildDatabases(options), StoppedError);
  CHECK(folder.names().empty());
}

TEST_CASE("storage: a table that took long is kept, shown and checked, and never found damaged") {
  const DatabaseCopy copy;
  const auto storage = openStorage({copy.path()});
  const auto table = sampleTable(*storage);
  storage->keep("quick", *table, 0.5);
  storage->keep("slow", *table, 1.5);
  CHECK(storage->find("quick") == nullptr);
  const auto found = openStorage({copy.path()})->find("slow");
  REQUIRE(found != nullptr);
  CHECK(std::ranges::equal(found->bytes(), table->bytes()));

  for (const char* name : {kJointImage, kJointArchive}) fs::remove(copy / name);
  CHECK(mentions(runProcess(copy.generator({"info"})).out, "5.1 MB      slow"));
  CHECK(runProcess(copy.generator({"check"})).out == "tables/slow: ok (checksums)\n");
  copy.flipBit("tables/slow.pdb", kDataOffset + 2'500'000);
  CHECK(runProcess(copy.generator({"check"})).exitCode == 3);
  CHECK(storage->find("slow") == nullptr);
  CHECK_FALSE(isThere(copy / "tables/slow.pdb"));
}

TEST_CASE("storage: new tables are aligned zeros, and one too large for the memory is refused") {
  const auto storage = openStorage({});
  for (const std::uint64_t size : {0, 1, 600'000, 5'000'000}) {
    const auto table = storage->allocate(size);
    CHECK(reinterpret_cast<std::uintptr_t>(table->bytes().data()) % 64 == 0);
    CHECK(std::ranges::equal(table->bytes(), std::vector<std::byte>(size)));
  }
  CHECK_THROWS_AS(storage->allocate(std::uint64_t{1} << 46), SystemError);
}

TEST_CASE("storage: scratch space gives back what was appended, and no more") {
  for (const bool inMemory : {false, true}) {
    const std::unique_ptr<Scratch> scratch = openStorage({.inMemory = inMemory})->scratch();
    for (const std::string_view text : {"abc", "def"})
      scratch->append(std::as_bytes(std::span(text)));
    std::string text(3, ' ');
    scratch->read(2, std::as_writable_bytes(std::span(text)));
    CHECK(text == "cde");
    CHECK_THROWS_AS(scratch->read(4, std::as_writable_bytes(std::span(text))), SystemError);
  }
}

TEST_CASE("fork: the child goes on solving, and closes the solver" * doctest::skip(kIsSanitized)) {
  const Cube cube = readCube("R U F D L B R2 U' F2 D' L2 B' R");
  std::optional<Solver> solver(SolverOptions{.directory = testDatabases(), .threads = 3});
  const int length = solver->solve(cube).length;
  CHECK(exitCodeOfChild([&] {
          const int again = solver->solve(cube).length;
          solver.reset();
          return again;
        }) == length);
}

}  // namespace cubestar

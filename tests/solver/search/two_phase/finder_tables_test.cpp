#include "solver/search/two_phase/finder_tables.hpp"

#include <doctest/doctest.h>

#include <atomic>

#include "common/store/memory_table.hpp"

namespace cubestar::two_phase {
namespace {

/// It never has memory for a large table, which would take too long to build here. It counts how
/// often one is asked for, and can pretend to have kept them.
class WatchedStorage : public Storage {
 public:
  SetTables databases() override { throw MissingDatabaseError("none"); }
  bool hasDatabases() override { return false; }
  std::uint64_t tableBudget() override { return budget; }
  std::shared_ptr<const Table> find(const std::string& name) override { return kept[name]; }
  std::shared_ptr<NewTable> allocate(std::uint64_t size) override {
    if (size < 100'000'000) return std::make_shared<MemoryTable>(size);
    ++largeRequests;
    throw SystemError("no memory");
  }
  void keep(const std::string&, const Table&, double) override {}
  std::unique_ptr<Scratch> scratch() override { return nullptr; }

  std::uint64_t budget = 1'000'000'000;
  std::map<std::string, std::shared_ptr<const Table>> kept;
  std::atomic<int> largeRequests = 0;
};

TEST_CASE("finder tables: large ones are begun once they pay, and if the budget allows") {
  const Costs costs = StepTable::of(Metric::Atm).costs();
  WatchedStorage storage;
  int expected = 0;
  SUBCASE("after a long search") { expected = 1; }
  SUBCASE("not beyond the budget") { storage.budget = 100'000'000; }
  {
    FinderTables tables(storage);
    const auto small = tables.framesFor(costs);
    tables.prepare(costs, {});
    tables.noteSearch(costs, 0.01);
    CHECK(storage.largeRequests == 0);
    tables.noteSearch(costs, 10);
    tables.noteSearch(costs, 10);
    CHECK(tables.framesFor(costs) == small);
  }
  CHECK(storage.largeRequests == expected);
}

TEST_CASE("finder tables: kept ones are used at once") {
  const Costs costs = StepTable::of(Metric::Atm).costs();
  WatchedStorage storage;
  FinderTables first(storage, true);
  CHECK_THROWS_AS(first.prepare(costs, {}), SystemError);

  const Phases& phases = *first.framesFor(costs)->front().tables->phases;
  REQUIRE(storage.kept.size() == 2);
  const auto cosets = std::make_shared<MemoryTable>(PhaseOneLayout(phases, 40e6).bytes());
  storage.kept.begin()->second = cosets;
  storage.kept.rbegin()->second = std::make_shared<MemoryTable>(128 << 20);
  CHECK(FinderTables(storage).framesFor(costs)->back().tables->cosets == cosets);
}

}  // namespace
}  // namespace cubestar::two_phase

#include "tests/support/test_heuristics.hpp"

#include <algorithm>

#include "pdb_gen/joint_generator.hpp"
#include "tests/support/distance_tables.hpp"
#include "tests/support/test_databases.hpp"

namespace cubestar {
namespace {

std::shared_ptr<TestTable> copyOf(std::span<const std::byte> bytes) {
  auto table = std::make_shared<TestTable>(bytes.size());
  std::ranges::copy(bytes, table->writableBytes().begin());
  return table;
}

class TestScratch : public Scratch {
 public:
  void append(std::span<const std::byte> bytes) override {
    bytes_.insert(bytes_.end(), bytes.begin(), bytes.end());
  }
  void read(std::uint64_t offset, std::span<std::byte> bytes) const override {
    std::ranges::copy(std::span(bytes_).subspan(offset, bytes.size()), bytes.begin());
  }

 private:
  std::vector<std::byte> bytes_;
};

}  // namespace

SetTables TestStorage::databases() {
  if (!hasDatabases()) throw MissingDatabaseError("none");
  return set;
}

std::shared_ptr<const Table> TestStorage::find(const std::string& name) {
  return kept.contains(name) ? kept[name] : nullptr;
}

std::shared_ptr<NewTable> TestStorage::allocate(std::uint64_t size) {
  if (size > 100'000) largestAllocated = std::max(largestAllocated, size);
  return std::make_shared<TestTable>(size);
}

void TestStorage::keep(const std::string& name, const Table& table, double /*seconds*/) {
  kept[name] = copyOf(table.bytes());
}

std::unique_ptr<Scratch> TestStorage::scratch() { return std::make_unique<TestScratch>(); }

std::shared_ptr<TestTable> testJoint(Metric metric, std::size_t bytes, unsigned threads,
                                     InstructionSet set) {
  auto table = std::make_shared<TestTable>(bytes);
  generateJoint({Kind::Joint, metric, bytes}, table->writableBytes(), threads, set);
  return table;
}

SetTables lightTables(Metric metric, std::size_t jointBytes) {
  static const auto kZeros = std::make_shared<const TestTable>(EdgeDatabase::kBytes);
  return {copyOf(distanceTable(Kind::Corners, metric)), kZeros, testJoint(metric, jointBytes)};
}

std::unique_ptr<Searcher> testSearcher(const SearcherOptions& options,
                                       const std::optional<SetTables>& tables) {
  return std::make_unique<Searcher>(
      std::make_shared<TestStorage>(tables ? *tables : testTables(options.metric)), options);
}

}  // namespace cubestar

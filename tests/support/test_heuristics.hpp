// The databases for tests of the search, and searchers over them.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <vector>

#include "solver/search/searcher.hpp"

namespace cubestar {

inline constexpr std::array kNamedMetrics = {Metric::Htm,  Metric::Qtm, Metric::Stm,
                                             Metric::Qstm, Metric::Atm, Metric::Aqtm};

/// A table that is just memory.
struct TestTable : NewTable {
  explicit TestTable(std::size_t size) : words(size / sizeof(std::uint64_t)) {}

  [[nodiscard]] std::span<const std::byte> bytes() const override {
    return std::as_bytes(std::span(words));
  }
  std::span<std::byte> writableBytes() override { return std::as_writable_bytes(std::span(words)); }
  [[nodiscard]] std::uint64_t checksum() const override { return words.size(); }
  void requireSound(std::uint64_t /*size*/) const override {
    if (spoiled) throw SpoiledTableError("altered");
  }

  std::vector<std::uint64_t> words;
  bool spoiled = false;
};

/// Storage that is just memory, and keeps every table that it is offered.
struct TestStorage : Storage {
  explicit TestStorage(SetTables tables = {}) : set(std::move(tables)) {}

  SetTables databases() override;
  bool hasDatabases() override { return set.joint != nullptr; }
  std::uint64_t tableBudget() override { return budget; }
  std::shared_ptr<const Table> find(const std::string& name) override;
  std::shared_ptr<NewTable> allocate(std::uint64_t size) override;
  void keep(const std::string& name, const Table& table, double seconds) override;
  std::unique_ptr<Scratch> scratch() override;

  SetTables set;
  std::uint64_t budget = 200'000'000;
  std::uint64_t largestAllocated = 0;
  std::map<std::string, std::shared_ptr<const Table>> kept;
};

/// A joint database of any size.
std::shared_ptr<TestTable> testJoint(Metric metric, std::size_t bytes, unsigned threads = 1,
                                     InstructionSet set = chosenInstructionSet());

/// A set that takes a fraction of a second in any metric: its edge database is all zeros. With so
/// shallow a joint database, the search does far from solved what otherwise only hard cubes make
/// it.
SetTables lightTables(Metric metric, std::size_t jointBytes = 400'000);

/// With no tables given, it has the small generated set of the metric.
std::unique_ptr<Searcher> testSearcher(const SearcherOptions& options = {},
                                       const std::optional<SetTables>& tables = {});

}  // namespace cubestar

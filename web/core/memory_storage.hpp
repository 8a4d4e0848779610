// Tables in the module's own memory. Keeping a set between visits is the page's business.
#pragma once

#include <optional>

#include "common/pdb/layout.hpp"
#include "common/pdb/table.hpp"

namespace cubestar::web {

/// The three databases of a set.
class MemorySet {
 public:
  /// They start as zeros. Throws SystemError if there is no memory for them.
  MemorySet(Metric metric, std::uint64_t memory);

  [[nodiscard]] const SetLayout& layouts() const { return layouts_; }
  [[nodiscard]] std::span<std::byte> bytesOf(Kind kind) const;
  [[nodiscard]] SetTables tables() const { return {tables_[0], tables_[1], tables_[2]}; }
  /// Of the bytes, the metric and the format's version, so that no other set passes for this one.
  [[nodiscard]] std::uint64_t checksum() const;

 private:
  SetLayout layouts_;
  std::array<std::shared_ptr<NewTable>, 3> tables_;
};

class MemoryStorage final : public Storage {
 public:
  explicit MemoryStorage(std::uint64_t tableBudget) : tableBudget_(tableBudget) {}

  /// No search may be running.
  void use(SetTables set) { set_ = std::move(set); }

  SetTables databases() override;
  bool hasDatabases() override { return set_.joint != nullptr; }
  std::uint64_t tableBudget() override { return tableBudget_; }
  std::shared_ptr<const Table> find(const std::string& /*name*/) override { return nullptr; }
  std::shared_ptr<NewTable> allocate(std::uint64_t size) override;
  void keep(const std::string& /*name*/, const Table& /*table*/, double /*seconds*/) override {}
  std::unique_ptr<Scratch> scratch() override;

 private:
  const std::uint64_t tableBudget_;
  SetTables set_;
};

}  // namespace cubestar::web

// The memory that a solver's tables on demand share.
#pragma once

#include <atomic>
#include <functional>
#include <memory>

#include "common/pdb/table.hpp"
#include "solver/search/question/rules.hpp"

namespace cubestar {

class TableBudget {
 public:
  /// `dropOthers` lets go of the tables of all other rules.
  TableBudget(Storage& storage, std::function<void(const Rules&)> dropOthers)
      : storage_(storage), dropOthers_(std::move(dropOthers)) {}

  [[nodiscard]] Storage& storage() const { return storage_; }

  /// As many of the bytes as can be had, if need be at the cost of other rules' tables.
  std::uint64_t available(std::uint64_t wanted, const Rules& asking) {
    const std::uint64_t all = storage_.tableBudget();
    if (*used_ + wanted > all) dropOthers_(asking);
    return std::min(wanted, all - std::min<std::uint64_t>(all, *used_));
  }

  /// The table counts against the budget for as long as the result is held.
  template <class AnyTable>
  std::shared_ptr<AnyTable> charge(std::shared_ptr<AnyTable> table) {
    *used_ += table->bytes().size();
    return {table.get(), [table, used = used_](AnyTable*) { *used -= table->bytes().size(); }};
  }

 private:
  Storage& storage_;
  std::function<void(const Rules&)> dropOthers_;
  std::shared_ptr<std::atomic<std::uint64_t>> used_ =
      std::make_shared<std::atomic<std::uint64_t>>();
};

}  // namespace cubestar

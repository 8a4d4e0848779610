#include "solver/library/storage.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <mutex>
#include <optional>
#include <utility>

#include "common/store/budget.hpp"
#include "common/store/memory_table.hpp"
#include "common/store/scratch_file.hpp"
#include "common/store/table_cache.hpp"
#include "common/system/resources.hpp"
#include "common/system/size.hpp"
#include "solver/library/opener.hpp"

namespace cubestar {
namespace {

constexpr double kSecondsWorthKeeping = 1;

/// The kernel promises memory that it has not got, and kills the process that then touches it.
void requireRoomForTable(std::uint64_t size) {
  constexpr std::uint64_t kWorthAsking = 64 * kMegabyte;
  if (size < kWorthAsking) return;
  if (const std::uint64_t available = availableMemory(); size > available) {
    throw SystemError(fmt::format("a table needs {} of memory and only {} is available",
                                  formatSize(size), formatSize(available)));
  }
}

/// Empty unless the table is an image that has been found spoiled.
std::string faultOf(const Table* table) {
  const auto* const image = dynamic_cast<const Image*>(table);
  return image == nullptr ? "" : image->fault();
}

class LocalStorage final : public HostStorage {
 public:
  explicit LocalStorage(SolverOptions options) : options_(std::move(options)) {}

  SetTables databases() override {
    const std::scoped_lock lock(mutex_);
    if (!set_) set_ = options_.inMemory ? planInMemory() : Opener(options_).chooseSet();
    for (std::size_t kind = 0; kind < tables_.size(); ++kind) {
      const std::string fault = faultOf(tables_[kind].get());
      if (tables_[kind] && fault.empty()) continue;
      const DatabaseFiles files = set_->databases()[kind];
      tables_[kind] = options_.inMemory ? Builder(options_).generateInMemory(files)
                                        : Opener(options_).open(*set_, files, fault);
    }
    isOpen_ = true;
    return {tables_[0], tables_[1], tables_[2]};
  }

  bool hasDatabases() override {
    if (isOpen_) return true;
    try {
      return !options_.inMemory && !Opener(options_).allowedSets().empty();
    } catch (const SystemError&) {  // There is no folder, or it cannot be read.
      return false;
    }
  }

  std::uint64_t setMemory() override {
    databases();
    return set_->memory();
  }

  double hugePageShare() override { return hugePageShareAt(databases().joint->bytes().data()); }

  std::uint64_t tableBudget() override {
    if (options_.memory != 0) return options_.memory;
    // It is taken once, since the tables themselves use up the free memory.
    if (budget_ == 0) budget_ = std::min(kDefaultMemory, availableMemory() / 2);
    return budget_;
  }

  std::shared_ptr<const Table> find(const std::string& name) override {
    if (options_.inMemory) return nullptr;
    try {
      const TableCache cache(directoryOf(options_));
      if (!isThere(cache.pathOf(name))) return nullptr;
      try {
        requireRoomForTable(File(cache.pathOf(name)).size());
        std::shared_ptr<const Table> table = cache.load(name, {options_.threads});
        cache.markUsed(name);
        return table;
      } catch (const DatabaseError& error) {
        Builder(options_).notify(fmt::format("{}; building it again", error.what()));
        removeFile(cache.pathOf(name));
      }
    } catch (const SystemError&) {  // The cache only saves time.
    }
    return nullptr;
  }

  std::shared_ptr<NewTable> allocate(std::uint64_t size) override {
    requireRoomForTable(size);
    return std::make_shared<MemoryTable>(size);
  }

  void keep(const std::string& name, const Table& table, double seconds) override {
    if (options_.inMemory || seconds < kSecondsWorthKeeping) return;
    try {
      TableCache(directoryOf(options_)).store(name, table.bytes(), {options_.threads});
    } catch (const SystemError&) {  // The cache only saves time.
    }
  }

  std::unique_ptr<Scratch> scratch() override {
    return options_.inMemory ? scratchInMemory() : scratchOnDisk();
  }

 private:
  [[nodiscard]] SetName planInMemory() const {
    SetName set({}, options_.metric,
                options_.memory == 0 ? defaultMemoryWithoutFiles()
                                     : std::min(options_.memory, kGreatestMemory));
    requireRoomForTable(set.bytes());
    return set;
  }

  const SolverOptions options_;
  std::atomic<std::uint64_t> budget_ = 0;
  std::atomic<bool> isOpen_ = false;
  std::mutex mutex_;  // For the two below.
  std::optional<SetName> set_;
  std::array<std::shared_ptr<const Table>, 3> tables_;
};

}  // namespace

std::shared_ptr<HostStorage> openStorage(const SolverOptions& options) {
  return std::make_shared<LocalStorage>(options);
}

}  // namespace cubestar

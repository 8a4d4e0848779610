#include "web/core/memory_storage.hpp"

#include <fmt/format.h>
#include <xxhash.h>

#include <algorithm>
#include <new>
#include <vector>

#include "common/pdb/format_version.hpp"

namespace cubestar::web {
namespace {

class HeapTable final : public NewTable {
 public:
  explicit HeapTable(std::size_t size) : lines_(size / sizeof(Line) + 1), size_(size) {}

  [[nodiscard]] std::span<const std::byte> bytes() const override {
    return std::as_bytes(std::span(lines_)).first(size_);
  }
  std::span<std::byte> writableBytes() override {
    return std::as_writable_bytes(std::span(lines_)).first(size_);
  }
  // A search wants it only to name its checkpoints, of which the page keeps none.
  [[nodiscard]] std::uint64_t checksum() const override { return size_; }

 private:
  struct alignas(64) Line {
    std::array<std::byte, 64> bytes;
  };

  std::vector<Line> lines_;
  std::size_t size_;
};

class HeapScratch final : public Scratch {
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

std::shared_ptr<NewTable> allocateTable(std::uint64_t size) {
  constexpr std::uint64_t kAddressable = 2'000'000'000;
  try {
    if (size > kAddressable) throw std::bad_alloc();
    return std::make_shared<HeapTable>(size);
  } catch (const std::bad_alloc&) {
    throw SystemError(
        fmt::format("the browser has no memory for a table of {} MB", size / 1'000'000 + 1));
  }
}

}  // namespace

MemorySet::MemorySet(Metric metric, std::uint64_t memory) : layouts_(planSet(metric, memory)) {
  std::ranges::transform(layouts_, tables_.begin(), allocateTable, &Layout::bytes);
}

std::span<std::byte> MemorySet::bytesOf(Kind kind) const {
  return tables_[static_cast<int>(kind)]->writableBytes();
}

std::uint64_t MemorySet::checksum() const {
  const std::string metric = toString(layouts_.front().metric);
  std::uint64_t sum = XXH3_64bits_withSeed(metric.data(), metric.size(), kFormatVersion);
  for (const auto& table : tables_) {
    sum = XXH3_64bits_withSeed(table->bytes().data(), table->bytes().size(), sum);
  }
  return sum;
}

SetTables MemoryStorage::databases() {
  if (!hasDatabases()) throw MissingDatabaseError("no databases have been built");
  return set_;
}

std::shared_ptr<NewTable> MemoryStorage::allocate(std::uint64_t size) {
  return allocateTable(size);
}

std::unique_ptr<Scratch> MemoryStorage::scratch() { return std::make_unique<HeapScratch>(); }

}  // namespace cubestar::web

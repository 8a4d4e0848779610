// A table in the process's own memory, where no other process or disk can alter it.
#pragma once

#include <atomic>

#include "common/pdb/table.hpp"
#include "common/system/mapping.hpp"

namespace cubestar {

class MemoryTable final : public NewTable {
 public:
  /// Throws SystemError.
  explicit MemoryTable(std::uint64_t size);

  [[nodiscard]] std::span<const std::byte> bytes() const override { return bytes_; }
  [[nodiscard]] std::span<std::byte> writableBytes() override { return bytes_; }
  /// Of the bytes as they are at the first call.
  [[nodiscard]] std::uint64_t checksum() const override;

 private:
  Mapping mapping_;
  std::span<std::byte> bytes_;
  mutable std::atomic<std::uint64_t> checksum_ = 0;
};

}  // namespace cubestar

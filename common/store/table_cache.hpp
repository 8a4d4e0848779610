// The tables that searches built on demand, kept as images in the folder `tables`.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "common/pdb/table.hpp"
#include "common/store/chunks.hpp"

namespace cubestar {

inline constexpr std::uint64_t kTableCacheBytes = 8'000'000'000;

/// Any number of threads and processes may use one folder.
class TableCache {
 public:
  struct Entry {
    std::string name;
    std::uint64_t bytes;  ///< Of the file.
    std::filesystem::file_time_type lastUsed;
  };

  explicit TableCache(const std::filesystem::path& databaseDirectory,
                      std::uint64_t capacity = kTableCacheBytes);

  [[nodiscard]] std::filesystem::path pathOf(const std::string& name) const;
  /// The most recently used come first.
  [[nodiscard]] std::vector<Entry> entries() const;

  /// A copy in memory, checked in full. Throws DatabaseError if the file is missing or bad.
  [[nodiscard]] std::shared_ptr<const Table> load(const std::string& name, const Pass& pass) const;
  void markUsed(const std::string& name) const;
  /// Removes the least recently used tables to make room. It does nothing if the table exceeds the
  /// capacity, or would take more than half of the free disk. Throws SystemError.
  void store(const std::string& name, std::span<const std::byte> data, const Pass& pass) const;

 private:
  std::filesystem::path folder_;
  std::uint64_t capacity_;
};

}  // namespace cubestar

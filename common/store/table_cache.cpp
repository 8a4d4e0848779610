#include "common/store/table_cache.hpp"

#include <algorithm>

#include "common/store/header.hpp"
#include "common/store/memory_table.hpp"
#include "common/system/atomic_file.hpp"
#include "common/system/resources.hpp"

namespace cubestar {

namespace fs = std::filesystem;

TableCache::TableCache(const fs::path& databaseDirectory, std::uint64_t capacity)
    : folder_(databaseDirectory / "tables"), capacity_(capacity) {}

fs::path TableCache::pathOf(const std::string& name) const { return folder_ / (name + ".pdb"); }

std::vector<TableCache::Entry> TableCache::entries() const {
  std::vector<Entry> entries;
  for (const fs::path file : namesIn(folder_)) {
    std::error_code error;  // Another process may be removing it.
    const Entry entry{file.stem(), fs::file_size(folder_ / file, error),
                      fs::last_write_time(folder_ / file, error)};
    if (!error && file.extension() == ".pdb" && !entry.name.starts_with('.')) {
      entries.push_back(entry);
    }
  }
  std::ranges::sort(entries, std::greater(), &Entry::lastUsed);
  return entries;
}

std::shared_ptr<const Table> TableCache::load(const std::string& name, const Pass& pass) const {
  const File file = openDatabaseFile(pathOf(name));
  const ImageHead head(file);
  const auto table = std::make_shared<MemoryTable>(head.header.bytes);
  forEachChunk(head.header.bytes, pass, [&] {
    return [&](const Chunk& chunk) {
      const std::span<std::byte> bytes = chunk.of(table->writableBytes());
      if (file.readAt(kDataOffset + chunk.offset, bytes) != bytes.size() ||
          hashOf(bytes) != head.hashes[chunk.index]) {
        rejectFile(file.path(), kFailsChecksum);
      }
    };
  });
  return table;
}

void TableCache::markUsed(const std::string& name) const {
  std::error_code ignored;  // In a read-only folder nothing is evicted either.
  fs::last_write_time(pathOf(name), fs::file_time_type::clock::now(), ignored);
}

void TableCache::store(const std::string& name, std::span<const std::byte> data,
                       const Pass& pass) const {
  std::uint64_t total = kDataOffset + data.size();
  const std::uint64_t room =
      isInMemory(folder_) ? std::min(freeDisk(folder_), availableMemory()) : freeDisk(folder_);
  if (total > capacity_ || total > room / 2) return;
  createDirectories(folder_);
  removeAbandonedDrafts(folder_);
  for (const Entry& entry : entries()) {
    if (entry.name != name) total += entry.bytes;
    if (total > capacity_) removeFile(pathOf(entry.name));
  }
  AtomicFile image(pathOf(name));
  writeImageHead(image.file(), data.size(), hashChunks(data, pass));
  image.file().writeAt(kDataOffset, data);
  image.commitWithoutSync();
  markUsed(name);
}

}  // namespace cubestar

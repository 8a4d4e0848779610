#include "common/store/memory_table.hpp"

#include "common/store/chunks.hpp"

namespace cubestar {
namespace {

/// From a quarter of a huge page up, clearing a whole one is quicker than faulting in small ones.
std::uint64_t roomFor(std::uint64_t size) {
  return size < kHugePageBytes / 4 ? size + 1 : chunkCount(size) * kHugePageBytes;
}

}  // namespace

MemoryTable::MemoryTable(std::uint64_t size)
    : mapping_(roomFor(size)), bytes_(mapping_.bytes().first(size)) {}

std::uint64_t MemoryTable::checksum() const {
  if (checksum_ == 0) checksum_ = checksumOf(hashChunks(bytes_, {}));
  return checksum_;
}

}  // namespace cubestar

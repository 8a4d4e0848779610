// A database's data are checksummed, compressed and written in chunks, on all threads.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "common/pdb/layout.hpp"

namespace cubestar {

/// Writing a huge page at a time is what makes the kernel cache an image in huge pages.
inline constexpr std::uint64_t kChunkBytes = kHugePageBytes;

struct Chunk {
  std::size_t index;
  std::uint64_t offset;
  std::size_t size;

  template <typename Byte>
  [[nodiscard]] std::span<Byte> of(std::span<Byte> data) const {
    return data.subspan(offset, size);
  }
};

constexpr std::size_t chunkCount(std::uint64_t bytes) {
  return (bytes + kChunkBytes - 1) / kChunkBytes;
}

constexpr Chunk chunkAt(std::size_t index, std::uint64_t bytes) {
  return {index, index * kChunkBytes, std::min(kChunkBytes, bytes - index * kChunkBytes)};
}

/// How a pass over the data is run.
struct Pass {
  unsigned threads = 0;  ///< 0: every core.
  /// Told the share that is done, from 0 to 1, by one thread at a time.
  std::function<void(double)> onProgress;
};

using ChunkWorker = std::function<void(const Chunk&)>;

/// So many threads outrun any disk and the memory bus. More would only add their buffers.
inline constexpr std::size_t kMostPassThreads = 32;

/// Deals out the chunks of so many bytes in order. Each thread gets a worker of its own from
/// `makeWorker`, with whatever buffers that needs. The first exception ends the pass.
void forEachChunk(std::uint64_t bytes, const Pass& pass,
                  const std::function<ChunkWorker()>& makeWorker);

/// XXH3, 64 bits.
std::uint64_t hashOf(std::span<const std::byte> bytes);

using ChunkHashes = std::vector<std::uint64_t>;

ChunkHashes hashChunks(std::span<const std::byte> data, const Pass& pass);

/// The checksum of data whose chunks have these hashes.
std::uint64_t checksumOf(const ChunkHashes& hashes);

}  // namespace cubestar

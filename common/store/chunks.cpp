#include "common/store/chunks.hpp"

#include <xxhash.h>
#if defined(__x86_64__) && __has_include(<xxh_x86dispatch.h>)
#include <xxh_x86dispatch.h>  // The same hash, with the widest vectors that the machine has.
#endif

#include <atomic>
#include <mutex>
#include <vector>

#include "common/runtime/parallel.hpp"
#include "common/system/resources.hpp"

namespace cubestar {
namespace {

/// So many outrun any disk and the memory bus. More would only add their buffers.
constexpr std::size_t kMostThreads = 32;

}  // namespace

void forEachChunk(std::uint64_t bytes, const Crew& crew,
                  const std::function<ChunkWorker()>& makeWorker) {
  const std::size_t count = chunkCount(bytes);
  std::atomic<std::size_t> next = 0;
  std::mutex progressMutex;
  double done = 0;
  const std::size_t threads = threadsOrAllCores(crew.threads);
  runOnThreads(std::min({threads, count, kMostThreads}), [&] {
    try {
      const ChunkWorker worker = makeWorker();
      for (std::size_t index = next++; index < count; index = next++) {
        const std::uint64_t offset = index * kChunkBytes;
        worker({index, offset, std::min(kChunkBytes, bytes - offset)});
        const std::scoped_lock lock(progressMutex);
        if (crew.onProgress) crew.onProgress(++done / count);
      }
    } catch (...) {
      next = count;
      throw;
    }
  });
}

std::uint64_t hashOf(std::span<const std::byte> bytes) {
  return XXH3_64bits(bytes.data(), bytes.size());
}

std::uint64_t checksumOfChunks(std::span<const std::uint64_t> hashes) {
  return hashOf(std::as_bytes(hashes));
}

std::uint64_t checksumOf(std::span<const std::byte> data, const Crew& crew) {
  std::vector<std::uint64_t> hashes(chunkCount(data.size()));
  forEachChunk(data.size(), crew, [&] {
    return [&](const Chunk& chunk) { hashes[chunk.index] = hashOf(chunk.of(data)); };
  });
  return checksumOfChunks(hashes);
}

}  // namespace cubestar

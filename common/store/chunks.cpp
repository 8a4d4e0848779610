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

void forEachChunk(std::uint64_t bytes, const Pass& pass,
                  const std::function<ChunkWorker()>& makeWorker) {
  const std::size_t count = chunkCount(bytes);
  std::atomic<std::size_t> next = 0;
  std::mutex progressMutex;
  double done = 0;
  const std::size_t threads = threadsOrAllCores(pass.threads);
  runOnThreads(std::min({threads, count, kMostPassThreads}), [&] {
    try {
      const ChunkWorker worker = makeWorker();
      for (std::size_t index = next++; index < count; index = next++) {
        worker(chunkAt(index, bytes));
        const std::scoped_lock lock(progressMutex);
        if (pass.onProgress) pass.onProgress(++done / count);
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

std::uint64_t checksumOf(const ChunkHashes& hashes) {
  return hashOf(std::as_bytes(std::span(hashes)));
}

ChunkHashes hashChunks(std::span<const std::byte> data, const Pass& pass) {
  ChunkHashes hashes(chunkCount(data.size()));
  forEachChunk(data.size(), pass, [&] {
    return [&](const Chunk& chunk) { hashes[chunk.index] = hashOf(chunk.of(data)); };
  });
  return hashes;
}

}  // namespace cubestar

#include "common/store/image.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <system_error>
#include <thread>
#include <utility>

#include "common/runtime/parallel.hpp"
#include "common/store/memory_table.hpp"
#include "common/system/atomic_file.hpp"
#include "common/system/resources.hpp"

namespace cubestar {
namespace {

/// Fewer chunks are hashed in about a millisecond, and are not worth a thread.
constexpr std::size_t kChunksPerThread = 8;

/// After so many results, watching the file of a small image has cost as much as copying it.
constexpr unsigned kCallsBeforeCopying = 5000;

/// The work is only for speed, so it may fail. Nobody joins the thread, which the child of a `fork`
/// would wait for in vain.
void runInBackground(std::function<void()> work) {
  try {
    std::thread([work = std::move(work)] {
      try {
        work();
      } catch (const std::exception&) {
      }
    }).detach();
  } catch (const std::system_error&) {
  }
}

}  // namespace

Image::Image(const DatabaseFiles& files, unsigned threads)
    : files_(files),
      threads_(threads),
      mapped_(std::make_shared<CheckedMapping>(openDatabaseFile(files.image))) {
  if (head().header.bytes != files.layout.bytes) rejectFile(files.image, kIsMisnamed);
}

Image::~Image() { closing_.request_stop(); }

std::string Image::fault() const {
  const char* const fault = mapped_->fault();
  return fault == nullptr ? "" : fmt::format("{} {}", files_.image.string(), fault);
}

void Image::willRead(std::uint64_t size) const {
  const std::size_t count = chunkCount(std::min(size, files_.layout.bytes));
  // A search on damaged bytes may never find a result, and so never ask whether they are sound.
  requireSound(count < kChunksPerThread ? size : 0);
  if (count < kChunksPerThread) return;
  const std::stop_token stop = closing_.get_token();
  if (!isPrepared_.exchange(true)) {
    runInBackground([mapped = mapped_, stop] { mapped->prepareForLongUse(stop); });
  }
  const std::uint64_t epoch = mapped_->currentEpoch();
  if (backgroundEpoch_.exchange(epoch) == epoch && backgroundCount_ >= count) return;
  backgroundCount_ = count;
  runInBackground([mapped = mapped_, count, stop] { mapped->checkAhead(count, stop); });
}

void Image::requireSound(std::uint64_t size) const {
  if (files_.layout.bytes <= kSmallImageBytes && calls_ < kCallsBeforeCopying &&
      ++calls_ == kCallsBeforeCopying) {
    runInBackground([mapped = mapped_, stop = closing_.get_token()] { mapped->makePrivate(stop); });
  }
  const std::size_t count = chunkCount(std::min(size, files_.layout.bytes));
  const std::uint64_t epoch = mapped_->currentEpoch();
  if (mapped_->countUnchecked(count, epoch) > 0) checkChunks(count, epoch);
  if (mapped_->fault() == nullptr) return;
  if (!isFileJudged_.exchange(true)) removeFileIfDamaged();
  throw SpoiledTableError(fault());
}

void Image::checkChunks(std::size_t count, std::uint64_t epoch) const {
  const auto takeShare = [&] { mapped_->checkUnclaimed(count, epoch); };
  const std::size_t useful = mapped_->countUnchecked(count, epoch) / kChunksPerThread;
  if (useful > 1 && !isUsingAllThreads_.exchange(true)) {
    try {
      runOnThreads(std::min<std::size_t>({useful, threadsOrAllCores(threads_), kMostPassThreads}),
                   takeShare);
    } catch (const SystemError&) {  // With no more threads to be had, this one does the work.
    }
    isUsingAllThreads_ = false;
  }
  takeShare();
  // Checking again what other threads are still at takes no longer than waiting for them.
  for (std::size_t index = 0; index < count; ++index) mapped_->check(index, epoch);
  mapped_->currentEpoch();  // A write may have put right what the search had found wrong.
}

void Image::removeFileIfDamaged() const {
  try {
    Image(files_, threads_).checkInFull({threads_});  // A write may have left it sound.
  } catch (const DatabaseError&) {
    struct stat named {};
    if (isThere(files_.archive) && stat(files_.image.c_str(), &named) == 0 &&
        named.st_ino == mapped_->file().status().st_ino) {
      unlink(files_.image.c_str());
    }
  } catch (const SystemError&) {  // The file is then judged when it is next opened.
  }
}

void Image::checkInFull(const Pass& pass) const {
  // Reading through the mapping brings the file into the page cache as huge pages.
  mapped_->mapping().dropSmallPages(mapped_->file());
  if (!std::ranges::equal(mapped_->mapping().bytes().subspan(kHeaderBytes, kIndexBytes),
                          encodeIndex(head().hashes))) {
    rejectFile(files_.image, kHasBadIndex);
  }
  const std::uint64_t epoch = mapped_->currentEpoch();
  forEachChunk(files_.layout.bytes, pass,
               [&] { return [&](const Chunk& chunk) { mapped_->check(chunk.index, epoch); }; });
  mapped_->currentEpoch();
  if (mapped_->fault() != nullptr) throw DatabaseError(fault());
}

void Image::requireMatch(const Archive& archive) const {
  if (head().header != archive.header()) {
    rejectFile(files_.image, "does not belong to the .zst file beside it");
  }
}

void unpackImage(const DatabaseFiles& files, const Archive& archive, const Pass& pass) {
  AtomicFile image(files.image);
  const ChunkHashes hashes =
      archive.unpack(pass, [&](const Chunk& chunk, std::span<const std::byte> bytes) {
        image.file().writeAt(kDataOffset + chunk.offset, bytes);
        image.file().startSync(kDataOffset + chunk.offset, bytes.size());
      });
  writeImageHead(image.file(), files.layout.bytes, hashes);
  image.commit();
}

std::shared_ptr<const Table> unpackIntoMemory(const Archive& archive, const Pass& pass) {
  const auto table = std::make_shared<MemoryTable>(archive.header().bytes);
  static_cast<void>(archive.unpack(pass, [&](const Chunk& chunk, std::span<const std::byte> bytes) {
    std::ranges::copy(bytes, chunk.of(table->writableBytes()).begin());
  }));
  return table;
}

}  // namespace cubestar

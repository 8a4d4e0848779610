#include "common/store/archive.hpp"

#include <condition_variable>
#include <mutex>
#include <vector>

#include "common/store/frames.hpp"
#include "common/system/atomic_file.hpp"

namespace cubestar {
namespace {

/// The header and the index have frames of their own, so that the header is quick to read.
constexpr std::size_t kLeadingFrames = 2;

/// Puts numbered frames into a file in their order, whichever threads bring them.
class FrameSequence {
 public:
  explicit FrameSequence(const File& file) : file_(file) {}

  void append(std::size_t number, std::span<const std::byte> frames) {
    std::unique_lock lock(mutex_);
    turnTaken_.wait(lock, [&] { return turn_ == number; });
    const std::uint64_t offset = end_;
    end_ += frames.size();
    ++turn_;
    lock.unlock();
    turnTaken_.notify_all();

    // Nothing may throw before the turn is passed on, or other threads would wait for ever.
    if (frames.empty()) throwSystemError("compress", file_.path(), ENOMEM);
    file_.writeAt(offset, frames);
    file_.startSync(offset, frames.size());
  }

 private:
  const File& file_;
  std::mutex mutex_;
  std::condition_variable turnTaken_;
  std::size_t turn_ = 0;
  std::uint64_t end_ = 0;
};

}  // namespace

Archive::Archive(const DatabaseFiles& files)
    : file_(openDatabaseFile(files.archive)),
      header_(decodeHeader(FrameDecoder().decode(file_, 0, kHeaderBytes), files.archive)) {
  if (header_.bytes != files.layout.bytes) rejectFile(files.archive, kIsMisnamed);
}

void Archive::write(const DatabaseFiles& files, std::span<const std::byte> data,
                    const ChunkHashes& hashes, const Pass& pass) {
  AtomicFile archive(files.archive);
  FrameSequence sequence(archive.file());
  FrameEncoder leading;
  sequence.append(0,
                  leading.encode(encodeHeader({data.size(), checksumOf(hashes)}, files.archive)));
  sequence.append(1, leading.encode(encodeIndex(hashes)));
  forEachChunk(data.size(), pass, [&] {
    return [&, encoder = FrameEncoder()](const Chunk& chunk) mutable {
      sequence.append(kLeadingFrames + chunk.index, encoder.encode(chunk.of(data)));
    };
  });
  archive.commit();
}

ChunkHashes Archive::unpack(const Pass& pass, const Sink& sink) const {
  ChunkHashes hashes(chunkCount(header_.bytes));
  std::vector<std::uint64_t> offsets = {0};
  while (offsets.size() <= kLeadingFrames + hashes.size()) {
    offsets.push_back(endOfFrames(file_, offsets.back()));
  }
  if (offsets.back() > file_.size()) rejectFile(file_.path(), "is truncated");
  if (offsets.back() < file_.size()) rejectFile(file_.path(), "has extra bytes at its end");

  forEachChunk(header_.bytes, pass, [&] {
    return [&, decoder = FrameDecoder()](const Chunk& chunk) mutable {
      const auto bytes = decoder.decode(file_, offsets[kLeadingFrames + chunk.index], chunk.size);
      hashes[chunk.index] = hashOf(bytes);
      if (sink) sink(chunk, bytes);
    };
  });
  if (checksumOf(hashes) != header_.checksum) rejectFile(file_.path(), kFailsChecksum);
  if (!std::ranges::equal(FrameDecoder().decode(file_, offsets[1], kIndexBytes),
                          encodeIndex(hashes))) {
    rejectFile(file_.path(), kHasBadIndex);
  }
  return hashes;
}

}  // namespace cubestar

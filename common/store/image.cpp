#include "common/store/image.hpp"

#include <fmt/format.h>

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <utility>

#include "common/system/atomic_file.hpp"
#include "common/system/resources.hpp"

namespace cubestar {
namespace {

void requireSize(const File& file, const Layout& layout) {
  const std::uint64_t size = file.size();
  if (size == imageBytes(layout)) return;
  rejectFile(file.path(), fmt::format("is {}: it has {} bytes, not {}",
                                      size < imageBytes(layout) ? "truncated" : "too long", size,
                                      imageBytes(layout)));
}

/// False if it was stopped first.
bool sleepFor(std::chrono::seconds time, const std::stop_token& stop) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any().wait_for(lock, stop, time, [] { return false; });
  return !stop.stop_requested();
}

}  // namespace

Image::Image(const Header& header, Mapping mapping, File file)
    : header_(header), mapping_(std::move(mapping)), file_(std::move(file)) {
  if (file_.isOpen()) opened_ = file_.status();
}

Image Image::open(const DatabaseFiles& files, Check check, const Crew& crew) {
  File file = openDatabaseFile(files.image);
  HeaderBytes start{};
  const Header header =
      decodeHeader(std::span(start).first(file.readAt(0, start)), files.layout, files.image);
  Mapping mapping(file, imageBytes(files.layout));
  Image image(header, std::move(mapping), std::move(file));

  // Reading through the mapping brings the file into the page cache as huge pages.
  checkAndStamp(image.file_, header.checksum, check, [&] {
    requireSize(image.file_, files.layout);
    image.mapping_.dropSmallPages(image.file_);
    const std::span<const std::byte> bytes = image.mapping_.bytes();
    requireHeader(bytes.first(kHeaderBytes), header, files.image);
    requirePadding(bytes.subspan(kHeaderBytes, kPaddingBytes), files.image);
    requireChecksum(checksumOf(image.data(), crew), header, files.image);
  });
  return image;
}

Image Image::unpack(const DatabaseFiles& files, const Archive& archive, const Crew& crew) {
  {
    AtomicFile image(files.image);
    image.file().writeAt(0, encodeHeader(archive.header()));  // The padding is left as a hole.
    archive.unpack(crew, [&](const Chunk& chunk, std::span<const std::byte> bytes) {
      image.file().writeAt(kDataOffset + chunk.offset, bytes);
      image.file().startSync(kDataOffset + chunk.offset, bytes.size());
    });
    image.commit();
  }
  return open(files, Check::InFull, {crew.threads});
}

Image Image::unpackIntoMemory(const Archive& archive, const Crew& crew) {
  Mapping memory(imageBytes(archive.header().layout));
  const std::span<std::byte> data = memory.bytes().subspan(kDataOffset);
  archive.unpack(crew, [&](const Chunk& chunk, std::span<const std::byte> bytes) {
    std::ranges::copy(bytes, chunk.of(data).begin());
  });
  return {archive.header(), std::move(memory), File()};
}

std::span<const std::byte> Image::data() const { return mapping_.bytes().subspan(kDataOffset); }

// Without huge pages a probe takes twice as long. A private copy can have them, but it costs a
// second or two and as much memory again. So it is made only in a process that has lasted, only by
// one process at a time, and only while there is room for the file's pages beside it.
void Image::prepareForLongUse(const std::stop_token& stop) const {
  constexpr std::size_t kWorthCopying = 64'000'000;
  mapping_.preload(stop);
  const std::size_t size = mapping_.bytes().size();
  if (!file_.isOpen() || size < kWorthCopying || hugePageShare() > 0.5) return;
  if (!sleepFor(std::chrono::seconds(2), stop) || !file_.tryLock()) return;
  mapping_.replaceByHugeCopy([&](std::size_t needed) {
    return !stop.stop_requested() && availableMemory() >= needed + size + size / 2;
  });
}

void Image::requireMatch(const Archive& archive) const {
  if (header_ != archive.header()) {
    rejectFile(file_.path(), "does not belong to the .zst file beside it");
  }
}

void Image::requireUnchanged() const {
  if (!file_.isOpen()) return;
  // Not the change time, which also moves when the file is replaced or removed.
  const struct stat now = file_.status();
  if (now.st_size != opened_.st_size || now.st_mtim.tv_sec != opened_.st_mtim.tv_sec ||
      now.st_mtim.tv_nsec != opened_.st_mtim.tv_nsec) {
    rejectFile(file_.path(), "was altered while in use; the next run will check and mend it");
  }
}

}  // namespace cubestar

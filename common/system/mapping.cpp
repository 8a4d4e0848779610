#include "common/system/mapping.hpp"

#include <fmt/format.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <charconv>
#include <memory>
#include <utility>

#include "common/system/fields.hpp"
#include "common/system/size.hpp"

namespace cubestar {
namespace {

constexpr std::size_t kAlignment = std::size_t{2} << 20;
constexpr std::size_t kStride = 8 * kAlignment;
constexpr int kCollapse = 25;  // MADV_COLLAPSE, of Linux 6.1, which glibc 2.36 does not name.
constexpr std::size_t kWorthHugePages = 64 * kMegabyte;

/// Whole huge pages, and one to spare for finding a boundary.
std::size_t reservationFor(std::size_t size) { return (size / kAlignment + 2) * kAlignment; }

}  // namespace

Mapping::Mapping(std::size_t size)
    : Mapping(size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1) {}

Mapping::Mapping(const File& file, std::size_t size)
    : Mapping(size, PROT_READ, MAP_SHARED, file.descriptor()) {}

Mapping::Mapping(std::size_t size, int protection, int flags, int descriptor) {
  const std::size_t reserved = reservationFor(size);
  void* const base = mmap(nullptr, reserved, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  void* start = base;
  std::size_t space = reserved;
  if (base == MAP_FAILED || mmap(std::align(kAlignment, size, start, space), size, protection,
                                 flags | MAP_FIXED, descriptor, 0) == MAP_FAILED) {
    const int error = errno;
    if (base != MAP_FAILED) munmap(base, reserved);
    throwSystemError("map", formatSize(size), error);
  }
  madvise(start, size, MADV_HUGEPAGE);
  reservation_ = base;
  bytes_ = {static_cast<std::byte*>(start), size};
}

Mapping::Mapping(Mapping&& other) noexcept
    : reservation_(std::exchange(other.reservation_, nullptr)),
      bytes_(std::exchange(other.bytes_, {})) {}

Mapping::~Mapping() {
  if (reservation_ != nullptr) munmap(reservation_, reservationFor(bytes_.size()));
}

double hugePageShareAt(const void* address) {
  const std::string all = readSmallFile("/proc/self/smaps").value_or("");
  // An entry starts with the range of its addresses, and the entries are in their order.
  std::string_view entry = all;
  while (true) {
    std::uintptr_t end = 0;
    std::from_chars(entry.data() + entry.find('-') + 1, entry.data() + entry.size(), end, 16);
    if (end > reinterpret_cast<std::uintptr_t>(address)) break;
    const std::size_t lastLineEnd = entry.find('\n', entry.find("VmFlags:"));
    if (lastLineEnd == std::string_view::npos) return 0;
    entry.remove_prefix(lastLineEnd + 1);
  }
  const auto field = [&](std::string_view key) {
    return static_cast<double>(numberAfter(entry, key).value_or(0));
  };
  const double huge = field("AnonHugePages:") + field("ShmemPmdMapped:") + field("FilePmdMapped:");
  return huge == 0 ? 0 : huge / field("Rss:");
}

void Mapping::preload(const std::stop_token& stop) const {
  for (std::size_t at = 0; at < bytes_.size() && !stop.stop_requested(); at += kStride) {
    const std::size_t size = std::min(kStride, bytes_.size() - at);
    madvise(&bytes_[at], size, MADV_POPULATE_READ);
    madvise(&bytes_[at], size, kCollapse);
  }
}

bool Mapping::replaceByHugeCopy(const File& file,
                                const std::function<bool(std::size_t)>& mayTake) const {
  const std::size_t size = bytes_.size();
  Mapping copy(size);
  for (std::size_t at = 0; at < size; at += kStride) {
    if (!mayTake(size - at)) return false;
    std::copy_n(&bytes_[at], std::min(kStride, size - at), &copy.bytes_[at]);
    if (at == 0 && copy.hugePageShare() == 0) return false;
  }
  mprotect(copy.bytes_.data(), size, PROT_READ);
  // A plain move takes no new addresses or memory, so no limit on those can make it fail. If it
  // fails all the same, the kernel may have unmapped the file already.
  if (mremap(copy.bytes_.data(), size, size, MREMAP_MAYMOVE | MREMAP_FIXED, bytes_.data()) ==
      MAP_FAILED) {
    static_cast<void>(
        mmap(bytes_.data(), size, PROT_READ, MAP_SHARED | MAP_FIXED, file.descriptor(), 0));
    return false;
  }
  // Others may map the range that the copy has left, so its margins, which hold no memory, stay.
  copy.reservation_ = nullptr;
  return true;
}

void Mapping::dropSmallPages(const File& file) const {
  if (bytes_.size() < kWorthHugePages) return;
  const std::size_t sample = bytes_.size() / 2 / kAlignment * kAlignment;
  const auto sampleIsHuge = [&] {
    static_cast<void>(*static_cast<volatile std::byte*>(&bytes_[sample]));
    return hugePageShare() > 0;
  };
  const auto drop = [&](std::size_t offset, std::size_t size) {
    madvise(&bytes_[offset], size, MADV_DONTNEED);
    posix_fadvise(file.descriptor(), offset, size, POSIX_FADV_DONTNEED);
  };
  if (sampleIsHuge()) return;
  fdatasync(file.descriptor());  // Only what is on the disk can be dropped.
  drop(sample, kAlignment);
  if (sampleIsHuge()) drop(0, bytes_.size());
}

}  // namespace cubestar

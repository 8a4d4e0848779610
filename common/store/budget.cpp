#include "common/store/budget.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/store/header.hpp"
#include "common/system/resources.hpp"
#include "common/system/size.hpp"

namespace cubestar {
namespace {

namespace fs = std::filesystem;

/// The sizes that are chosen or advised unasked, in megabytes. They are few, so that the choice
/// does not change with every change in the free memory.
constexpr std::array<std::uint64_t, 12> kUsualSizes = {64'000, 32'000, 16'000, 8'000, 4'000, 2'000,
                                                       1'000,  500,    250,    128,   64,    32};

/// For tables, stacks and buffers.
constexpr std::uint64_t kWorkingMemory = 128 * kMegabyte;

std::uint64_t memoryToBuild(const SetName& set) {
  // On tmpfs the files are memory. The generator's own is free again before the image is written.
  return memoryNeed(isInMemory(set.directory()) ? diskNeed(set) : set.bytes());
}

/// A new set leaves a fifth of the memory to other programs.
std::uint64_t shareForNewSet(std::uint64_t available) { return available - available / 5; }

/// The largest usual size up to `greatest` that can be built with `memory`, or 0.
std::uint64_t largestThatFits(const fs::path& directory, Metric metric, std::uint64_t greatest,
                              std::uint64_t memory) {
  const std::uint64_t disk = freeDisk(directory);
  for (const std::uint64_t megabytes : kUsualSizes) {
    if (megabytes * kMegabyte > greatest) continue;
    const SetName set(directory, metric, megabytes * kMegabyte);
    if (memoryToBuild(set) <= memory && diskNeed(set) <= disk &&
        largestFile(set) <= fileSizeLimit()) {
      return set.memory();
    }
  }
  return 0;
}

std::string shortage(const SetName& set, std::uint64_t need, std::string_view what,
                     std::uint64_t available) {
  return fmt::format("the {} set needs {} {} and only {} is available", sizeArgument(set.memory()),
                     formatSize(need), what, formatSize(available));
}

[[noreturn]] void refuse(const SetName& set, std::uint64_t need, std::string_view what,
                         std::uint64_t available) {
  throw SystemError(shortage(set, need, what, available) + "; " + adviceOnSize(set));
}

}  // namespace

std::uint64_t defaultMemory(const fs::path& directory, Metric metric) {
  const std::uint64_t memory = availableMemory();
  std::uint64_t best = largestThatFits(directory, metric, kDefaultMemory, shareForNewSet(memory));
  // A set that is there need only fit.
  for (const SetName& set : findSets(directory, metric)) {
    if (set.memory() <= kDefaultMemory && memoryToBuild(set) <= memory &&
        diskNeed(set) <= freeDisk(directory)) {
      best = std::max(best, set.memory());
    }
  }
  return std::max(best, kLeastMemory);
}

std::uint64_t defaultMemoryWithoutFiles() {
  const std::uint64_t share = shareForNewSet(availableMemory());
  for (const std::uint64_t megabytes : kUsualSizes) {
    const std::uint64_t memory = megabytes * kMegabyte;
    if (memory <= kDefaultMemory && memoryNeed(memory) <= share) return memory;
  }
  return kLeastMemory;
}

std::uint64_t diskNeed(const SetName& set) {
  std::uint64_t need = 0;
  for (const DatabaseFiles& files : set.databases()) {
    if (!isThere(files.image)) need += imageBytes(files.layout);
    if (!isThere(files.archive)) need += archiveBound(files.layout);
  }
  return need;
}

std::uint64_t memoryNeed(std::uint64_t databaseBytes) { return databaseBytes + kWorkingMemory; }

std::uint64_t memoryToSolve(const SetName& set) {
  std::uint64_t bytes = 0;
  for (const DatabaseFiles& files : set.databases()) {
    if (!isThere(files.image) || !isInMemory(files.image)) bytes += imageBytes(files.layout);
  }
  return memoryNeed(bytes);
}

std::uint64_t archiveBound(const Layout& layout) {
  // What zstd cannot shrink it stores as it is, with a few bytes for each 128 KiB.
  return layout.bytes + layout.bytes / 4096 + 8192;
}

std::uint64_t largestFile(const SetName& set) {
  std::uint64_t largest = 0;
  for (const DatabaseFiles& files : set.databases()) {
    largest = std::max({largest, imageBytes(files.layout), archiveBound(files.layout)});
  }
  return largest;
}

std::string memoryShortage(const SetName& set, std::uint64_t available) {
  return shortage(set, memoryToSolve(set), "of memory", available);
}

std::string adviceOnSize(const SetName& tooLarge) {
  const std::uint64_t memory = largestThatFits(tooLarge.directory(), tooLarge.metric(),
                                               tooLarge.memory() - 1, availableMemory());
  if (memory == 0) {
    return fmt::format("not even the smallest set, --memory {}, fits", sizeArgument(kLeastMemory));
  }
  return "for a set that fits, run: " +
         buildCommand(tooLarge.directory(), tooLarge.metric(), memory);
}

void requireMemory(const SetName& set, std::uint64_t databaseBytes) {
  const std::uint64_t need = memoryNeed(databaseBytes);
  const std::uint64_t available = availableMemory();
  if (need > available) refuse(set, need, "of memory", available);
}

void requireDisk(const SetName& set, std::uint64_t bytes, std::uint64_t fileBytes) {
  const std::uint64_t available = freeDisk(set.directory());
  if (bytes > available)
    refuse(set, bytes, "of disk space in " + set.directory().string(), available);
  if (isInMemory(set.directory())) requireMemory(set, bytes);
  if (fileBytes > fileSizeLimit())
    refuse(set, fileBytes, "as its file-size limit (ulimit -f)", fileSizeLimit());
}

}  // namespace cubestar

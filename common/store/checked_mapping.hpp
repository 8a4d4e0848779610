// A mapped image, and what is known of the soundness of each of its chunks.
#pragma once

#include <atomic>
#include <cstdint>
#include <stop_token>
#include <vector>

#include "common/runtime/stopwatch.hpp"
#include "common/store/header.hpp"
#include "common/system/bus_guard.hpp"
#include "common/system/file_watch.hpp"
#include "common/system/mapping.hpp"

namespace cubestar {

/// Each process can afford a copy of so small an image, and a copy gains little speed from its
/// pages.
inline constexpr std::uint64_t kSmallImageBytes = 32'000'000;

/// A chunk counts as sound for one epoch: a time in which its bytes had no cause to change. Any
/// number of threads may check chunks. None takes a lock or waits for another, so the child of a
/// `fork`, which has lost the other threads, can carry on.
class CheckedMapping {
 public:
  /// Reads only the header and the hashes. Throws DatabaseError if they are bad.
  explicit CheckedMapping(File file);

  [[nodiscard]] const File& file() const { return file_; }
  [[nodiscard]] const ImageHead& head() const { return head_; }
  [[nodiscard]] const Mapping& mapping() const { return mapping_; }
  [[nodiscard]] std::span<const std::byte> data() const {
    return mapping_.bytes().subspan(kDataOffset);
  }

  /// Null, or the first thing that was found wrong, as in "is damaged".
  [[nodiscard]] const char* fault() const { return fault_; }

  /// Looks at the file, which may find a fault.
  std::uint64_t currentEpoch();
  /// How many of the first `count` chunks have not passed in this epoch.
  [[nodiscard]] std::size_t countUnchecked(std::size_t count, std::uint64_t epoch) const;
  /// Checks those of the first `count` chunks that no thread has begun on in this epoch.
  void checkUnclaimed(std::size_t count, std::uint64_t epoch);
  /// The same, ahead of need. It may give up, as it does while the file is being read from a disk.
  void checkAhead(std::size_t count, const std::stop_token& stop);
  /// Checks the chunk unless it has passed in this epoch.
  void check(std::size_t index, std::uint64_t epoch);

  /// Makes random reads as fast as they can be. It takes seconds, and others may read meanwhile.
  /// Call it once at most.
  void prepareForLongUse(const std::stop_token& stop);
  /// Moves to a private copy, if the memory allows. The file then need not be watched any more.
  void makePrivate(const std::stop_token& stop);

 private:
  struct ChunkState {
    std::atomic<std::uint64_t> claimedIn = 0;
    std::atomic<std::uint64_t> passedIn = 0;
  };

  void noteFault(const char* fault);
  std::uint64_t epochOfFile();

  File file_;
  FileWatch watch_;
  ImageHead head_;
  Mapping mapping_;
  BusGuard guard_;
  Stopwatch age_;
  std::vector<ChunkState> chunks_;
  std::atomic<std::uint64_t> firstEpoch_ = 1;
  std::atomic<bool> isPrivate_ = false;
  std::atomic<const char*> fault_ = nullptr;
};

}  // namespace cubestar

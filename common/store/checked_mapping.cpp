#include "common/store/checked_mapping.hpp"

#include <algorithm>
#include <chrono>
#include <thread>
#include <utility>

#include "common/system/resources.hpp"
#include "common/system/size.hpp"

namespace cubestar {
namespace {

/// Even with no cause for doubt, a check lasts only so long. That catches what no watch can see,
/// such as faulty memory, for about half a per cent of one core.
double secondsPerEpoch(std::uint64_t bytes) {
  return 15 * std::max(1.0, static_cast<double>(bytes) / kGigabyte);
}

}  // namespace

CheckedMapping::CheckedMapping(File file)
    : file_(std::move(file)),
      watch_(file_),
      head_(file_),
      mapping_(file_, kDataOffset + head_.header.bytes),
      guard_(mapping_.bytes()),
      chunks_(head_.hashes.size()) {}

void CheckedMapping::noteFault(const char* fault) {
  const char* none = nullptr;
  fault_.compare_exchange_strong(none, fault);
}

std::uint64_t CheckedMapping::epochOfFile() {
  const std::optional<std::uint64_t> epoch = watch_.epoch();
  if (!epoch) noteFault("was altered while in use");
  if (guard_.hasTripped()) noteFault("could not be read");
  return epoch.value_or(0);
}

std::uint64_t CheckedMapping::currentEpoch() {
  const std::uint64_t ofFile = isPrivate_ ? 0 : epochOfFile();
  return firstEpoch_ + ofFile +
         static_cast<std::uint64_t>(age_.seconds() / secondsPerEpoch(head_.header.bytes));
}

std::size_t CheckedMapping::countUnchecked(std::size_t count, std::uint64_t epoch) const {
  return std::ranges::count_if(std::span(chunks_).first(count),
                               [&](const ChunkState& chunk) { return chunk.passedIn != epoch; });
}

void CheckedMapping::checkUnclaimed(std::size_t count, std::uint64_t epoch) {
  for (std::size_t index = 0; index < count; ++index) {
    // A thread of an earlier epoch must not take chunks back from those of a later one.
    std::uint64_t claim = chunks_[index].claimedIn;
    if (claim < epoch && chunks_[index].claimedIn.compare_exchange_strong(claim, epoch)) {
      check(index, epoch);
    }
  }
}

void CheckedMapping::checkAhead(std::size_t count, const std::stop_token& stop) {
  constexpr std::size_t kChunksPerLook = 16;
  int restartsLeft = 3;
  std::uint64_t epoch = currentEpoch();
  for (std::size_t done = 0; done < count && !stop.stop_requested();) {
    done = std::min(count, done + kChunksPerLook);
    checkUnclaimed(done, epoch);
    if (const std::uint64_t now = currentEpoch(); now != epoch) {
      if (restartsLeft-- == 0) return;
      epoch = now;
      done = 0;
    }
  }
}

void CheckedMapping::check(std::size_t index, std::uint64_t epoch) {
  if (chunks_[index].passedIn == epoch || fault_ != nullptr) return;
  if (hashOf(chunkAt(index, head_.header.bytes).of(data())) == head_.hashes[index]) {
    chunks_[index].passedIn = epoch;
  } else {
    currentEpoch();  // If the file was written into, that is the fault to report.
    noteFault(kFailsChecksum);
  }
}

// Without huge pages a probe takes twice as long. A private copy can have them, but it costs a
// second or two and as much memory again. So it is made only in a process that has lasted, only by
// one process on a machine, and only while there is room for the file's pages beside it.
void CheckedMapping::prepareForLongUse(const std::stop_token& stop) {
  if (head_.header.bytes <= kSmallImageBytes) return;
  mapping_.dropSmallPages(file_);
  mapping_.preload(stop);
  if (stop.stop_requested() || mapping_.hugePageShare() > 0.5) return;
  for (int tenths = 0; tenths < 20; ++tenths) {
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
    if (stop.stop_requested()) return;
  }
  if (file_.tryClaim()) makePrivate(stop);
}

void CheckedMapping::makePrivate(const std::stop_token& stop) {
  const std::size_t size = mapping_.bytes().size();
  // A file on tmpfs has its memory already. The cached pages of another count as available.
  const std::size_t spare = size / 2 + (isInMemory(file_.path()) ? 0 : size);
  const auto mayTake = [&](std::size_t needed) {
    return !stop.stop_requested() && availableMemory() >= needed + spare;
  };
  if (isPrivate_ || !mapping_.replaceByHugeCopy(file_, mayTake)) return;
  firstEpoch_ += epochOfFile() + 1;  // The copy has yet to be checked.
  isPrivate_ = true;
}

}  // namespace cubestar

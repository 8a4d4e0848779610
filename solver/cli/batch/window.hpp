// The entries of a batch that are under way, between one reader, many workers and one writer.
#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "solver/cli/outcome.hpp"
#include "solver/input/entry.hpp"

namespace cubestar::cli {

/// A ring that puts results back into input order, bounded in entries and in bytes. Entries are
/// numbered from 0 as they come:
///
///     written out | finished or being worked on | waiting for a worker |
///                 head                          taken                  pushed
///
/// A short scramble takes microseconds, so an entry passes through without a lock unless its result
/// is large or someone has to be woken. Workers take one entry at a time, and so a hard cube never
/// holds another back from an idle worker.
class Window {
 public:
  /// What the writer may write next.
  struct Ready {
    struct Result {
      std::uint64_t line;
      Outcome outcome;
      std::size_t end;  ///< Of its part of `text`.
    };
    std::string text;  ///< After the last result comes what there is so far of the next.
    std::vector<Result> results;
  };

  explicit Window(std::size_t capacity) : slots_(capacity) {}

  /// Lets no more entries in or out to workers, and ends every wait. Any thread may call it.
  void close();

  // For the reader.

  /// Waits until an entry may be pushed. False once the window is closed.
  bool awaitRoom();
  void push(Entry entry);
  void endInput();

  // For the workers.

  /// Waits for an entry, moves it into `entry` and returns its number. Nothing at the end.
  std::optional<std::uint64_t> take(Entry& entry);
  [[nodiscard]] bool isHead(std::uint64_t number) const { return head_ == number; }
  /// Passes on a part of a result. Waits while too much is held already.
  void stream(std::uint64_t number, std::string_view text);
  /// Passes on the rest.
  void finish(std::uint64_t number, std::string_view text, Outcome outcome);

  // For the writer.

  /// Waits up to `patience` for something to write, and puts it in `ready`. While results come
  /// quickly it lets them gather for a moment. False once nothing more will come.
  bool collect(Ready& ready, std::chrono::milliseconds patience);
  /// Frees the places of the results last collected, now that they are written.
  void release(const Ready& ready);

 private:
  struct alignas(64) Slot {
    Entry entry;
    std::uint64_t inputBefore = 0;  ///< The bytes of all earlier entries.
    std::string streamed;           ///< Guarded by the mutex. `text` follows it.
    std::string text;
    Outcome outcome;
    std::atomic<bool> finished = false;
  };

  Slot& slot(std::uint64_t number) { return slots_[number % slots_.size()]; }
  [[nodiscard]] bool hasRoom();
  [[nodiscard]] bool isOver() const;
  void wake(std::condition_variable& sleepers);

  std::vector<Slot> slots_;
  alignas(64) std::atomic<std::uint64_t> taken_ = 0;
  alignas(64) std::atomic<std::uint64_t> pushed_ = 0;
  std::uint64_t inputBytes_ = 0;  // The reader's own.
  alignas(64) std::atomic<std::uint64_t> head_ = 0;
  std::atomic<bool> closed_ = false;
  std::atomic<bool> writerAsleep_ = false;
  std::atomic<unsigned> idleWorkers_ = 0;

  alignas(64) std::mutex mutex_;
  bool inputEnded_ = false;
  bool urgent_ = false;  // Someone has run out of work since the writer last looked.
  std::size_t streamedBytes_ = 0;
  std::condition_variable forReader_;
  std::condition_variable forIdleWorkers_;
  std::condition_variable forStreams_;
  std::condition_variable forWriter_;
};

}  // namespace cubestar::cli

#include "solver/cli/batch/window.hpp"

#include <utility>

namespace cubestar::cli {
namespace {

constexpr std::size_t kMostInputBytes = 4 << 20;
constexpr std::size_t kMostStreamedBytes = 4 << 20;  // In all; the head may always add its share.
constexpr std::size_t kHeadShare = 256 << 10;
constexpr std::size_t kSmallResult = 512;  // Held without being counted.
constexpr std::chrono::milliseconds kGathering{2};

}  // namespace

void Window::wake(std::condition_variable& sleepers) {
  // One who has just found nothing to do holds the mutex until asleep, and so cannot miss this.
  { const std::lock_guard lock(mutex_); }
  sleepers.notify_all();
}

void Window::close() {
  closed_ = true;
  for (auto* sleepers : {&forReader_, &forIdleWorkers_, &forStreams_, &forWriter_}) wake(*sleepers);
}

bool Window::hasRoom() {
  const std::uint64_t head = head_;
  return head == pushed_ ||
         (pushed_ - head < slots_.size() && inputBytes_ - slot(head).inputBefore < kMostInputBytes);
}

bool Window::awaitRoom() {
  if (!hasRoom()) {
    std::unique_lock lock(mutex_);
    forReader_.wait(lock, [&] { return closed_ || hasRoom(); });
  }
  return !closed_;
}

void Window::push(Entry entry) {
  Slot& next = slot(pushed_);
  next.inputBefore = inputBytes_;
  inputBytes_ += entry.text.size() + entry.solution.size() + entry.error.size();
  next.entry = std::move(entry);
  ++pushed_;
  if (idleWorkers_ == 0) return;
  // One entry needs one worker, and there may be thousands.
  { const std::lock_guard lock(mutex_); }
  forIdleWorkers_.notify_one();
}

void Window::endInput() {
  const std::lock_guard lock(mutex_);
  inputEnded_ = true;
  forIdleWorkers_.notify_all();
  forWriter_.notify_one();
}

std::optional<std::uint64_t> Window::take(Entry& entry) {
  while (!closed_) {
    for (std::uint64_t number = taken_; number < pushed_;) {
      if (taken_.compare_exchange_weak(number, number + 1)) {
        // A moved-to string may hand its old buffer back, which the ring would then keep.
        Entry taken = std::move(slot(number).entry);
        entry = std::move(taken);
        return number;
      }
    }
    std::unique_lock lock(mutex_);
    urgent_ = true;
    forWriter_.notify_one();
    ++idleWorkers_;
    forIdleWorkers_.wait(lock, [&] { return closed_ || inputEnded_ || taken_ < pushed_; });
    --idleWorkers_;
    if (inputEnded_ && taken_ == pushed_) break;
  }
  return std::nullopt;
}

void Window::stream(std::uint64_t number, std::string_view text) {
  std::string& streamed = slot(number).streamed;
  const auto hasSpace = [&] {
    return closed_ ||
           (isHead(number) ? streamed.size() < kHeadShare : streamedBytes_ < kMostStreamedBytes);
  };
  std::unique_lock lock(mutex_);
  if (!hasSpace()) {
    urgent_ = true;
    forWriter_.notify_one();
    forStreams_.wait(lock, hasSpace);
  }
  streamed += text;
  streamedBytes_ += text.size();
  if (writerAsleep_ && isHead(number)) forWriter_.notify_one();
}

void Window::finish(std::uint64_t number, std::string_view text, Outcome outcome) {
  if (text.size() > kSmallResult) stream(number, std::exchange(text, {}));
  Slot& own = slot(number);
  own.text = text;
  own.outcome = outcome;
  own.finished = true;
  if (writerAsleep_ && isHead(number)) wake(forWriter_);
}

bool Window::isOver() const { return closed_ ? head_ == taken_ : inputEnded_ && head_ == pushed_; }

bool Window::collect(Ready& ready, std::chrono::milliseconds patience) {
  std::unique_lock lock(mutex_);
  if (!ready.text.empty()) {
    forWriter_.wait_for(lock, kGathering, [&] { return urgent_ || isOver(); });
  }
  const Slot& head = slot(head_);
  writerAsleep_ = true;
  forWriter_.wait_for(lock, patience,
                      [&] { return head.finished || !head.streamed.empty() || isOver(); });
  writerAsleep_ = false;
  urgent_ = false;

  ready.text.clear();
  ready.results.clear();
  for (std::uint64_t number = head_, end = taken_; number < end; ++number) {
    Slot& next = slot(number);
    if (!next.streamed.empty()) {
      ready.text += next.streamed;
      streamedBytes_ -= next.streamed.size();
      std::string().swap(next.streamed);
    }
    if (!next.finished) break;
    next.finished.store(false, std::memory_order_relaxed);  // `release` publishes it.
    ready.text += next.text;
    ready.results.push_back({next.entry.line, next.outcome, ready.text.size()});
  }
  forStreams_.notify_all();
  return !isOver();
}

void Window::release(const Ready& ready) {
  if (ready.results.empty()) return;
  head_ += ready.results.size();
  wake(forReader_);
  forStreams_.notify_all();
}

}  // namespace cubestar::cli

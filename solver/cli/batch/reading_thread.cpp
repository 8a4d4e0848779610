#include "solver/cli/batch/reading_thread.hpp"

#include <unistd.h>

#include <cerrno>
#include <utility>

#include "common/cli/terminal.hpp"

namespace cubestar::cli {
namespace {

constexpr std::size_t kBytesInRead = 1 << 16;
constexpr std::size_t kMostBytesReady = 1 << 18;
/// The lines that one program writes in a loop, or that a person pastes, come this close together.
constexpr std::chrono::milliseconds kMoment{50};

std::size_t sizeOf(const Entry& entry) {
  return sizeof entry + entry.text.size() + entry.solution.size();
}

}  // namespace

ReadingThread::ReadingThread(File file, InputOptions options, bool interactive)
    : file_(std::move(file)), options_(std::move(options)), interactive_(interactive) {}

std::optional<Entry> ReadingThread::next(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  if (!thread_.joinable()) thread_ = std::jthread([this](const std::stop_token& own) { run(own); });
  if (ready_.empty()) {
    wanted_ = true;
    changed_.notify_all();
    changed_.wait(lock, stop, [&] { return !ready_.empty() || ended_; });
  }
  // Ctrl-C also ends the program that feeds a pipe, perhaps in the middle of a line.
  if (stop.stop_requested()) {
    lock.unlock();
    if (interactive_) thread_.request_stop();  // That gives the terminal its modes back.
    return std::nullopt;
  }
  if (ready_.empty())
    return failure_ ? (std::rethrow_exception(failure_), std::nullopt) : std::nullopt;
  Entry entry = std::move(ready_.front());
  ready_.pop_front();
  readyBytes_ -= sizeOf(entry);
  return entry;
}

void ReadingThread::run(const std::stop_token& stop) {
  std::exception_ptr failure;
  try {
    if (interactive_) prompt_.emplace(file_.descriptor(), options_, stop);
    readEntries([&](Wait wait) { return read(wait, stop); }, options_,
                [&](Entry entry) { add(std::move(entry), stop); });
  } catch (const Stopped&) {  // NOLINT(bugprone-empty-catch): nobody wants the rest.
  } catch (...) {
    failure = std::current_exception();
  }
  prompt_.reset();
  const std::lock_guard lock(mutex_);
  failure_ = failure;
  ended_ = true;
  changed_.notify_all();
}

std::optional<std::string> ReadingThread::read(Wait wait, const std::stop_token& stop) {
  const int descriptor = file_.descriptor();
  if (wait == Wait::No && !hasInput(descriptor, writerAwaitsAnswers_ ? 0 * kMoment : kMoment)) {
    // A program that has once waited for its answer is not kept waiting again.
    writerAwaitsAnswers_ = !interactive_;
    return std::nullopt;
  }
  if (prompt_) {
    if (wait == Wait::Yes) awaitDemand(stop);
    return prompt_->nextLine();
  }
  std::string bytes(kBytesInRead, '\0');
  while (!stop.stop_requested()) {
    if (!hasInput(descriptor, kMoment)) continue;
    const ssize_t count = ::read(descriptor, bytes.data(), bytes.size());
    if (count >= 0) return bytes.erase(static_cast<std::size_t>(count));
    if (errno != EINTR && errno != EAGAIN) throwSystemError("read", file_.path());
  }
  throw Stopped();
}

void ReadingThread::add(Entry entry, const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  readyBytes_ += sizeOf(entry);
  ready_.push_back(std::move(entry));
  if (std::exchange(wanted_, false)) changed_.notify_all();
  if (readyBytes_ < kMostBytesReady) return;
  lock.unlock();
  awaitDemand(stop);
}

void ReadingThread::awaitDemand(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  if (!changed_.wait(lock, stop, [&] { return wanted_; })) throw Stopped();
}

}  // namespace cubestar::cli

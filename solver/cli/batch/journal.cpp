#include "solver/cli/batch/journal.hpp"

#include <fmt/format.h>
#include <unistd.h>
#include <xxhash.h>

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include "common/system/atomic_file.hpp"

namespace cubestar::cli {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds kShortestPause{20};
constexpr std::chrono::milliseconds kLongestPause{5000};

std::uint64_t hashOf(const Entry& entry, std::uint64_t before) {
  std::uint64_t hash = before + entry.line;
  for (const std::string* part : {&entry.text, &entry.solution, &entry.error}) {
    hash = XXH3_64bits_withSeed(part->data(), part->size(), hash);
  }
  return hash;
}

}  // namespace

void Journal::HashDeleter::operator()(XXH3_state_s* hash) const { XXH3_freeState(hash); }

Journal::Journal(std::filesystem::path path, bool resume, std::string settings, Input input)
    : path_(std::move(path)),
      sidePath_(path_.string() + ".resume"),
      input_(std::move(input)),
      outputHash_(XXH3_createState()) {
  if (XXH3_64bits_reset(outputHash_.get()) != XXH_OK) throw std::bad_alloc();
  state_.settings = std::move(settings);
  state_.outputHash = XXH3_64bits_digest(outputHash_.get());

  if (access(path_.c_str(), F_OK) != 0) {
    if (errno != ENOENT || access((path_.parent_path() / ".").c_str(), W_OK) != 0) {
      throwSystemError("create", path_);
    }
    return;
  }
  if (!resume) {
    throw InputError(
        fmt::format("{} exists; add --resume to carry on with it, or remove it", path_.string()));
  }
  file_ = File(path_, O_RDWR);
  lockFile();
  load();
}

void Journal::refuse(std::string_view cause) const {
  throw InputError(fmt::format("cannot resume {}: {}", path_.string(), cause));
}

void Journal::lockFile() const {
  if (!file_.tryLock()) throw InputError(fmt::format("another run is writing {}", path_.string()));
}

void Journal::load() {
  const std::optional<std::string> bytes = readSmallFile(sidePath_);
  if (!bytes) {
    if (file_.size() == 0) return;  // Killed before its first save.
    refuse(fmt::format("{} is missing", sidePath_.string()));
  }
  const std::optional<ResumeState> saved = decodeState(*bytes);
  if (!saved) refuse(fmt::format("{} is damaged, or of another version", sidePath_.string()));
  if (saved->settings != state_.settings) {
    refuse(fmt::format("it was written with other options, by `{}`", saved->settings));
  }
  checkOutput(*saved);
  replayInput(*saved);
  state_ = *saved;
  first_ = saved->entriesWritten;
  recalled_ = saved->pending;
}

void Journal::checkOutput(const ResumeState& saved) {
  std::vector<std::byte> buffer(1 << 18);
  while (size_ < saved.outputBytes) {
    const std::size_t wanted = std::min<std::uint64_t>(buffer.size(), saved.outputBytes - size_);
    const std::size_t got = file_.readAt(size_, {buffer.data(), wanted});
    if (got == 0) break;
    XXH3_64bits_update(outputHash_.get(), buffer.data(), got);
    size_ += got;
  }
  if (XXH3_64bits_digest(outputHash_.get()) != saved.outputHash) {
    refuse("it has been changed since it was written");
  }
}

void Journal::replayInput(const ResumeState& saved) {
  while (state_.entriesRead < saved.entriesRead) {
    std::optional<Entry> entry = read({});
    if (!entry) break;
    if (state_.entriesRead > saved.entriesWritten) unanswered_.push_back(std::move(*entry));
  }
  // An unfinished run may have seen its input end only because it came from a killed program.
  if (state_.inputHash != saved.inputHash || (saved.isComplete() && read({}))) {
    refuse("it was written from other input");
  }
}

bool Journal::start() {
  if (file_.isOpen()) {
    removeAbandonedDrafts(path_.parent_path() / ".");
  } else {
    std::error_code ignored;  // A side file whose output was removed describes nothing.
    if (access(path_.c_str(), F_OK) != 0) std::filesystem::remove(sidePath_, ignored);
    file_ = File::tryOpen(path_, O_RDWR | O_CREAT | O_EXCL);
    if (!file_.isOpen()) {
      if (errno != EEXIST) throwSystemError("create", path_);
      throw InputError(fmt::format("{} exists; another run may be writing it", path_.string()));
    }
    lockFile();
  }
  if (ftruncate(file_.descriptor(), static_cast<off_t>(size_)) != 0) {
    throwSystemError("write", path_);
  }
  state_.inputEnded = false;
  save();
  return size_ == 0;
}

std::optional<Entry> Journal::read(const std::stop_token& stop) {
  std::optional<Entry> entry = input_.next(stop);
  const std::lock_guard lock(mutex_);
  if (entry) {
    state_.inputHash = hashOf(*entry, state_.inputHash);
    ++state_.entriesRead;
  }
  state_.inputEnded = !entry && !stop.stop_requested();
  changed_ = true;
  return entry;
}

std::optional<Entry> Journal::next(const std::stop_token& stop) {
  if (unanswered_.empty()) return read(stop);
  Entry entry = std::move(unanswered_.front());
  unanswered_.pop_front();
  return entry;
}

std::optional<ResumeState::Pending> Journal::recall(std::uint64_t number) const {
  const auto found = recalled_.find(first_ + number);
  return found == recalled_.end() ? std::nullopt : std::optional(found->second);
}

void Journal::remember(std::uint64_t number, ResumeState::Pending pending) {
  const std::lock_guard lock(mutex_);
  state_.pending[first_ + number] = std::move(pending);
  changed_ = true;
}

void Journal::append(std::string_view text) {
  try {
    file_.writeAt(size_, std::as_bytes(std::span(text)));
  } catch (const SystemError&) {
    std::error_code ignored;  // The first failure is the one to report.
    std::filesystem::resize_file(path_, state_.outputBytes, ignored);
    throw;
  }
  XXH3_64bits_update(outputHash_.get(), text.data(), text.size());
  size_ += text.size();
}

void Journal::commit(std::uint64_t entries, ExitCode code) {
  const std::lock_guard lock(mutex_);
  state_.entriesWritten += entries;
  state_.outputBytes = size_;
  state_.outputHash = XXH3_64bits_digest(outputHash_.get());
  state_.exitCode = worse(state_.exitCode, code);
  state_.pending.erase(state_.pending.begin(), state_.pending.lower_bound(state_.entriesWritten));
  changed_ = true;
}

void Journal::saveIfDue() {
  if (Clock::now() >= nextSave_) save();
}

void Journal::save() {
  const Clock::time_point start = Clock::now();
  std::string bytes;
  {
    const std::lock_guard lock(mutex_);
    if (!std::exchange(changed_, false)) return;
    bytes = encodeState(state_);
  }
  file_.sync();
  replaceFile(sidePath_, bytes);
  const Clock::time_point end = Clock::now();
  nextSave_ = end + std::clamp<Clock::duration>(20 * (end - start), kShortestPause, kLongestPause);
}

}  // namespace cubestar::cli

#include "solver/cli/batch/journal.hpp"

#include <fmt/format.h>
#include <unistd.h>
#include <xxhash.h>

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "common/cli/program.hpp"
#include "solver/cli/options.hpp"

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
  // These count only if they are there, so that runs of version 0.1 keep their hashes.
  const auto add = [&](const std::string& part) {
    if (!part.empty()) hash = XXH3_64bits_withSeed(part.data(), part.size(), hash);
  };
  const RecordedQuestion& asked = entry.question;
  for (const std::string* part : {&asked.goal, &asked.moves, &asked.before, &asked.after})
    add(*part);
  for (const KeptValue& value : entry.kept) add(value.text);
  return hash;
}

/// It changes when the machine restarts, and with it the writes not yet on the disk may be lost.
std::string currentBootId() {
  return readSmallFile("/proc/sys/kernel/random/boot_id").value_or("unnamed");
}

/// Since format 2, a seed gives `scramble --length` other positions.
bool drewOtherPositions(const ResumeState& saved) {
  return saved.format == 1 && saved.settings.starts_with("scramble ") &&
         saved.settings.find(" --length ") != std::string::npos;
}

}  // namespace

Journal::Journal(std::filesystem::path path, bool resume, std::string settings, Input input)
    : file_(std::move(path)),
      sidePath_(file_.path().string() + ".resume"),
      input_(std::move(input)) {
  state_.settings = std::move(settings);
  state_.outputHash = file_.hash();

  const std::filesystem::path& output = file_.path();
  if (!isThere(output)) {
    if (errno != ENOENT || access((output.parent_path() / ".").c_str(), W_OK) != 0) {
      throwSystemError("create", output);
    }
    requireOwnSideFile();
    return;
  }
  if (!resume) {
    throw InputError(
        fmt::format("{} exists; add --resume to carry on with it, or remove it", output.string()));
  }
  file_.open();
  requireOwnSideFile();
  load();
}

void Journal::refuse(std::string_view cause) const {
  throw InputError(fmt::format("cannot resume {}: {}", file_.path().string(), cause));
}

void Journal::requireOwnSideFile() const {
  std::error_code absent;
  if (!exists(symlink_status(sidePath_, absent))) return;
  if (is_regular_file(sidePath_, absent)) {
    std::array<char, 64> start{};
    const std::size_t size = File(sidePath_).readAt(0, std::as_writable_bytes(std::span(start)));
    if (startsLikeState({start.data(), size})) return;
  }
  throw InputError(fmt::format(
      "{} is in the way: the progress of {} is kept under that name, and this file is damaged or "
      "not cubestar's; move it, or choose another --output",
      sidePath_.string(), file_.path().string()));
}

void Journal::load() {
  const std::optional<std::string> bytes = readSmallFile(sidePath_);
  if (!bytes) {
    if (!file_.hasUnreadTail()) return;  // Killed before its first save.
    refuse(fmt::format("{} is missing", sidePath_.string()));
  }
  const std::optional<ResumeState> saved = decodeState(*bytes);
  if (!saved) refuse(fmt::format("{} is damaged, or of a later version", sidePath_.string()));
  if (saved->settings != state_.settings) {
    refuse(fmt::format("it was written with other options, by `{}`", saved->settings));
  }
  file_.readUpTo(saved->outputBytes);
  if (file_.hash() != saved->outputHash) refuse("it has been changed since it was written");
  if (!drewOtherPositions(*saved)) {
    replayInput(*saved);
  } else if (!saved->isComplete()) {
    refuse("it was begun by an earlier release, which drew other positions from this seed");
  }
  state_ = *saved;
  if (!state_.isComplete()) checkTail();
  if (state_.format == 1) {  // Its results hold, but its checkpoints are of another search.
    std::erase_if(state_.pending, [](const auto& entry) { return !entry.second.outcome; });
  }
  first_ = state_.entriesWritten;
  recalled_ = state_.pending;
}

void Journal::checkTail() {
  if (!file_.hasUnreadTail() || std::ranges::count(state_.ownHashes, file_.hashWithTail()) > 0) {
    return;
  }
  // The hashes are not synced, so a machine that stops may lose some. Format 1 has none at all.
  tailIsInDoubt_ = !state_.bootId.empty() && state_.bootId != currentBootId();
  if (tailIsInDoubt_) return;
  refuse(fmt::format(
      "it has been changed since it was written; to carry on, take out all after its first {} "
      "bytes",
      file_.size()));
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
  requireOwnSideFile();
  if (file_.isOpen()) {
    removeAbandonedDrafts(file_.path().parent_path() / ".");
  } else {
    std::error_code ignored;  // A side file whose output was removed describes nothing.
    if (!isThere(file_.path())) std::filesystem::remove(sidePath_, ignored);
    file_.create();
  }
  checkTail();  // Again, because building the databases may have taken minutes.
  if (tailIsInDoubt_) {
    printMessage(kProgramName,
                 fmt::format("the earlier run left no record of how {} ends, so that part is done "
                             "again; the file as it was is kept in {}",
                             file_.path().string(), file_.saveCopy().string()));
  }
  if (file_.hasUnreadTail()) file_.cutTo(file_.size());
  state_.inputEnded = false;
  state_.bootId = currentBootId();
  save();
  return file_.size() == 0;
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
  if (!file_.isInPlace()) giveUpChangedFile();
  if (text.empty()) return;
  try {
    const std::string hashes = encodeOwnHashes(file_.hashesWhileAppending(text));
    const File& side = side_->file();
    side.writeAt(side.size(), std::as_bytes(std::span(hashes)));
    file_.append(text);
  } catch (const SystemError&) {
    file_.cutTo(state_.outputBytes);
    throw;
  }
}

void Journal::giveUpChangedFile() {
  givenUp_ = true;
  std::string message =
      fmt::format("{} was removed, replaced or edited during the run", file_.path().string());
  if (file_.hasNoName() && file_.size() > 0) {
    message +=
        fmt::format("; the results so far are in {}: move that back, and --resume carries on",
                    file_.saveCopy().string());
  }
  throw SystemError(message);
}

void Journal::commit(std::uint64_t entries, ExitCode code) {
  const std::lock_guard lock(mutex_);
  state_.entriesWritten += entries;
  state_.outputBytes = file_.size();
  state_.outputHash = file_.hash();
  state_.exitCode = worse(state_.exitCode, code);
  state_.pending.erase(state_.pending.begin(), state_.pending.lower_bound(state_.entriesWritten));
  changed_ = true;
}

void Journal::saveIfDue() {
  if (Clock::now() >= nextSave_) save();
}

void Journal::close() {
  if (givenUp_) return;  // The names may belong to another run by now.
  if (!file_.isInPlace()) giveUpChangedFile();
  state_.bootId.clear();
  changed_ = true;
  save();
  // An unfinished file is read again when it is resumed.
  if (!file_.isInPlace() || (state_.isComplete() && !file_.isUnedited())) giveUpChangedFile();
}

void Journal::save() {
  const Clock::time_point start = Clock::now();
  std::string bytes;
  {
    const std::lock_guard lock(mutex_);
    if (!std::exchange(changed_, false)) return;
    state_.ownHashes = {file_.hash()};
    bytes = encodeState(state_);
  }
  file_.sync();
  requireOwnSideFile();
  side_ = std::make_unique<AtomicFile>(sidePath_);
  side_->file().writeAt(0, std::as_bytes(std::span(bytes)));
  side_->commit();
  const Clock::time_point end = Clock::now();
  nextSave_ = end + std::clamp<Clock::duration>(20 * (end - start), kShortestPause, kLongestPause);
}

}  // namespace cubestar::cli

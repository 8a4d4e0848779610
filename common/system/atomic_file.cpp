#include "common/system/atomic_file.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cstdio>
#include <random>
#include <utility>

namespace cubestar {
namespace {

constexpr std::string_view kDraftPrefix = ".cubestar-draft-";

std::filesystem::path folderOf(const std::filesystem::path& file) {
  return file.has_parent_path() ? file.parent_path() : ".";
}

std::filesystem::path newDraftName(const std::filesystem::path& folder) {
  std::random_device random;
  return folder / fmt::format("{}{:08x}{:08x}", kDraftPrefix, random(), random());
}

}  // namespace

// The file has no name while it is written, so not even `kill -9` leaves anything behind. That
// takes O_TMPFILE and /proc. Without them it is a named draft, whose lock shows that it is in use.
AtomicFile::AtomicFile(std::filesystem::path target) : target_(std::move(target)) {
  const std::filesystem::path folder = folderOf(target_);
  if (isThere("/proc/self/fd")) {
    file_ = File(open(folder.c_str(), O_TMPFILE | O_RDWR | O_CLOEXEC, 0666), target_);
    if (file_.isOpen() && file_.tryLock()) return;
  }
  do {  // Again, if another process took the draft for abandoned before it was locked.
    draft_ = newDraftName(folder);
    const int descriptor = open(draft_.c_str(), O_CREAT | O_EXCL | O_RDWR | O_CLOEXEC, 0666);
    if (descriptor < 0) throwSystemError("write", target_);
    file_ = File(descriptor, target_);
  } while (!file_.tryLock() || file_.status().st_nlink == 0);
}

AtomicFile::~AtomicFile() {
  if (!draft_.empty()) unlink(draft_.c_str());
}

void AtomicFile::commit() {
  file_.sync();
  const std::filesystem::path folder = folderOf(target_);
  if (draft_.empty()) {
    draft_ = newDraftName(folder);
    const std::string self = fmt::format("/proc/self/fd/{}", file_.descriptor());
    if (linkat(AT_FDCWD, self.c_str(), AT_FDCWD, draft_.c_str(), AT_SYMLINK_FOLLOW) != 0) {
      throwSystemError("write", target_);
    }
  }
  if (std::rename(draft_.c_str(), target_.c_str()) != 0) throwSystemError("replace", target_);
  draft_.clear();
  if (const File entries = File::tryOpen(folder); entries.isOpen()) entries.sync();
}

void replaceFile(const std::filesystem::path& target, std::string_view text) {
  AtomicFile replacement(target);
  replacement.file().writeAt(0, std::as_bytes(std::span(text)));
  replacement.commit();
}

void removeAbandonedDrafts(const std::filesystem::path& directory) {
  for (const std::string& name : namesIn(directory)) {
    if (!name.starts_with(kDraftPrefix)) continue;
    // NFS locks only files that are open for writing.
    const File draft = File::tryOpen(directory / name, O_RDWR | O_NOFOLLOW);
    if (draft.isOpen() && draft.tryLock()) unlink(draft.path().c_str());
  }
}

}  // namespace cubestar

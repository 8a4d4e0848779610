#include "common/system/atomic_file.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cstdio>
#include <functional>
#include <random>
#include <utility>

namespace cubestar {
namespace {

constexpr std::string_view kDraftPrefix = ".cubestar-draft-";

std::filesystem::path folderOf(const std::filesystem::path& file) {
  return file.has_parent_path() ? file.parent_path() : ".";
}

std::string linkTo(const File& file) { return fmt::format("/proc/self/fd/{}", file.descriptor()); }

void removeIfAbandoned(const std::filesystem::path& path) {
  const File draft = File::tryOpen(path, O_RDWR | O_NOFOLLOW);  // NFS locks only for writers.
  if (!draft.isOpen() || !draft.tryLock()) return;
  struct stat named {};  // The name may have passed to a new draft before we had the lock.
  if (lstat(path.c_str(), &named) == 0 && named.st_ino == draft.status().st_ino) {
    unlink(path.c_str());
  }
}

/// Finds a name that `create` accepts. It tries the target's usual one first, so that the next
/// writer of a file clears away what a killed one left.
std::filesystem::path nameDraft(const std::filesystem::path& target,
                                const std::function<bool(const char*)>& create) {
  const std::string prefix = folderOf(target) / kDraftPrefix;
  std::string name = prefix + target.filename().string();
  removeIfAbandoned(name);
  if (create(name.c_str())) return name;
  std::random_device random;
  name = fmt::format("{}{:08x}{:08x}", prefix, random(), random());
  if (!create(name.c_str())) throwSystemError("write", target);
  return name;
}

}  // namespace

// The file has no name while it is written, so not even `kill -9` leaves anything behind. That
// takes O_TMPFILE and /proc. Without them it is a named draft, whose lock shows that it is in use.
AtomicFile::AtomicFile(std::filesystem::path target) : target_(std::move(target)) {
  file_ = File(open(folderOf(target_).c_str(), O_TMPFILE | O_RDWR | O_CLOEXEC, 0666), target_);
  if (file_.isOpen() && isThere(linkTo(file_)) && file_.tryLock()) return;
  do {  // Again, if another process took the draft for abandoned before it was locked.
    int descriptor = -1;
    draft_ = nameDraft(target_, [&](const char* name) {
      descriptor = open(name, O_CREAT | O_EXCL | O_RDWR | O_CLOEXEC, 0666);
      return descriptor >= 0;
    });
    file_ = File(descriptor, target_);
  } while (!file_.tryLock() || file_.status().st_nlink == 0);
}

AtomicFile::~AtomicFile() {
  if (!draft_.empty()) unlink(draft_.c_str());
}

void AtomicFile::commit() {
  file_.sync();
  commitWithoutSync();
  if (const File entries = File::tryOpen(folderOf(target_)); entries.isOpen()) entries.sync();
}

void AtomicFile::commitWithoutSync() {
  if (draft_.empty()) {
    const std::string self = linkTo(file_);
    draft_ = nameDraft(target_, [&](const char* name) {
      return linkat(AT_FDCWD, self.c_str(), AT_FDCWD, name, AT_SYMLINK_FOLLOW) == 0;
    });
  }
  if (std::rename(draft_.c_str(), target_.c_str()) != 0) throwSystemError("replace", target_);
  draft_.clear();
}

void replaceFile(const std::filesystem::path& target, std::string_view text) {
  AtomicFile replacement(target);
  replacement.file().writeAt(0, std::as_bytes(std::span(text)));
  replacement.commit();
}

void removeAbandonedDrafts(const std::filesystem::path& directory) {
  for (const std::string& name : namesIn(directory)) {
    if (name.starts_with(kDraftPrefix)) removeIfAbandoned(directory / name);
  }
}

}  // namespace cubestar

// Files that appear whole or not at all.
#pragma once

#include <filesystem>
#include <string_view>

#include "common/system/file.hpp"

namespace cubestar {

/// A new file that replaces `target` at `commit`, and otherwise vanishes. Whoever has the old file
/// open keeps it.
class AtomicFile {
 public:
  explicit AtomicFile(std::filesystem::path target);
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;
  ~AtomicFile();

  [[nodiscard]] const File& file() const { return file_; }
  /// Syncs the content first, so that a power cut too leaves the old file or the new.
  void commit();
  /// For a file that can be made again, and that its readers check: a power cut may spoil it.
  void commitWithoutSync();

 private:
  std::filesystem::path target_;
  std::filesystem::path draft_;  ///< Empty while the file has no name of its own.
  File file_;
};

/// Writes `text` through an AtomicFile.
void replaceFile(const std::filesystem::path& target, std::string_view text);

/// Removes the drafts that killed processes left in the folder, but none that is being written.
void removeAbandonedDrafts(const std::filesystem::path& directory);

}  // namespace cubestar

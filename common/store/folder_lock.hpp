// Processes that write in one database folder take turns.
#pragma once

#include <filesystem>
#include <functional>
#include <string_view>

#include "common/system/file.hpp"

namespace cubestar {

/// Holds the lock until the result is closed. If another process has it, says so and waits. The
/// lock is on the folder itself, so it needs no file, no right to write and no cleaning up.
inline File lockFolder(const std::filesystem::path& directory,
                       const std::function<void(std::string_view)>& onNotice) {
  File folder(directory, O_RDONLY | O_DIRECTORY);
  if (!folder.tryLock()) {
    if (onNotice) onNotice("waiting for another process that is at work in " + directory.string());
    folder.lock();
  }
  return folder;
}

}  // namespace cubestar

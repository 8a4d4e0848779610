// Processes that write in one database folder take turns.
#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <stop_token>
#include <string_view>
#include <thread>

#include "common/system/file.hpp"
#include "cubestar/types.hpp"

namespace cubestar {

/// Holds the lock until the result is closed. If another process has it, says so and waits. The
/// lock is on the folder itself, so it needs no file, no right to write and no cleaning up.
inline File lockFolder(const std::filesystem::path& directory,
                       const std::function<void(std::string_view)>& onNotice,
                       const std::stop_token& stop = {}) {
  File folder(directory, O_RDONLY | O_DIRECTORY);
  if (folder.tryLock()) return folder;
  if (onNotice) onNotice("waiting for another process that is at work in " + directory.string());
  while (!folder.tryLock()) {
    if (stop.stop_requested()) throw StoppedError("stopped while waiting for the databases");
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
  return folder;
}

}  // namespace cubestar

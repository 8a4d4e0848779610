#include "common/store/stamp.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <chrono>
#include <ctime>
#include <thread>

#include "common/store/chunks.hpp"
#include "common/store/header.hpp"
#include "common/system/atomic_file.hpp"
#include "common/system/environment.hpp"

namespace cubestar {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

std::string stampText(const struct stat& status, std::uint64_t checksum) {
  return fmt::format("size {} inode {} changed {}.{:09} checksum {:016x}\n", status.st_size,
                     status.st_ino, status.st_ctim.tv_sec, status.st_ctim.tv_nsec, checksum);
}

fs::path stampBeside(const fs::path& file) {
  return file.parent_path() / fmt::format(".{}.stamp", file.filename().string());
}

/// For a folder that this user may not write in. Empty if the user has no cache.
fs::path stampInCache(const fs::path& file) {
  const fs::path cache = userDirectory("XDG_CACHE_HOME", ".cache");
  if (cache.empty()) return {};
  std::error_code ignored;
  const std::string name = fs::absolute(file, ignored).lexically_normal();
  return cache / fmt::format("{:016x}.stamp", hashOf(std::as_bytes(std::span(name))));
}

void removeStamps(const fs::path& file) {
  unlink(stampBeside(file).c_str());
  unlink(stampInCache(file).c_str());
}

void writeStamp(const File& file, const std::string& text) {
  const fs::path stamp =
      isWritable(file.path().parent_path()) ? stampBeside(file.path()) : stampInCache(file.path());
  if (stamp.empty()) return;
  try {
    file.sync();  // Or a power cut could keep the stamp and lose what was checked.
    createDirectories(stamp.parent_path());
    replaceFile(stamp, text);
  } catch (const SystemError&) {
    // With no stamp the file is checked again the next time, which is slower but as safe.
  }
}

std::chrono::nanoseconds sinceEpoch(const timespec& time) {
  return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

/// A second change in the clock tick of the last one would leave the change time as it is. Waits
/// until that tick is over, or returns false if that would take long.
bool outwaitTick(const timespec& changed) {
  // A round time means a file system that keeps only hundredths of a second, or even seconds.
  const std::chrono::nanoseconds grain = changed.tv_nsec == 0                ? 2s
                                         : changed.tv_nsec % 10'000'000 == 0 ? 10ms
                                                                             : 1us;
  while (true) {
    timespec now{};
    clock_gettime(CLOCK_REALTIME_COARSE, &now);  // The clock that files are stamped from.
    const auto wait = sinceEpoch(changed) + grain - sinceEpoch(now);
    if (wait <= 0ns) return true;
    if (wait > 50ms) return false;
    std::this_thread::sleep_for(1ms);
  }
}

}  // namespace

void checkAndStamp(const File& file, std::uint64_t checksum, Check check,
                   const std::function<void()>& checkContent) {
  const struct stat before = file.status();
  const std::string text = stampText(before, checksum);
  const bool stamped = readSmallFile(stampBeside(file.path())) == text ||
                       readSmallFile(stampInCache(file.path())) == text;
  if (stamped && check == Check::IfChanged) return;

  const bool changesWillShow = outwaitTick(before.st_ctim);
  try {
    checkContent();
  } catch (const DatabaseError&) {
    removeStamps(file.path());
    throw;
  }
  if (stampText(file.status(), checksum) != text) {
    rejectFile(file.path(), "changed while it was being checked");
  }
  if (changesWillShow && !stamped) writeStamp(file, text);
}

void removeWithStamp(const fs::path& path) {
  if (unlink(path.c_str()) != 0 && errno != ENOENT) throwSystemError("remove", path);
  removeStamps(path);
}

}  // namespace cubestar

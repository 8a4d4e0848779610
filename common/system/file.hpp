// Open files. Every failure is a SystemError that names the file and the cause.
#pragma once

#include <fcntl.h>
#include <sys/stat.h>

#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace cubestar {

/// Throws "cannot ACTION PATH: CAUSE".
[[noreturn]] void throwSystemError(std::string_view action, const std::filesystem::path& path,
                                   int error = errno);

/// Owns a descriptor. Any number of threads may read and write at once.
class File {
 public:
  File() = default;
  /// `flags` are those of open(2).
  explicit File(const std::filesystem::path& path, int flags = O_RDONLY);
  /// Takes over `descriptor`. `name` is for messages.
  File(int descriptor, std::filesystem::path name);
  /// If it fails, the result is not open and `errno` says why.
  static File tryOpen(const std::filesystem::path& path, int flags = O_RDONLY);

  File(File&& other) noexcept;
  File& operator=(File&& other) noexcept;
  ~File();

  [[nodiscard]] bool isOpen() const { return descriptor_ >= 0; }
  [[nodiscard]] int descriptor() const { return descriptor_; }
  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] struct stat status() const;
  [[nodiscard]] std::uint64_t size() const;

  /// Fills `bytes`, or as much of it as the file has, and returns how much that was.
  [[nodiscard]] std::size_t readAt(std::uint64_t offset, std::span<std::byte> bytes) const;
  /// Passing the file-size limit is an error like any other, and raises no signal.
  void writeAt(std::uint64_t offset, std::span<const std::byte> bytes) const;
  /// Waits until the content is on the disk.
  void sync() const;
  /// Has the disk start on these bytes now, so that `sync` has less to wait for.
  void startSync(std::uint64_t offset, std::size_t size) const;

  /// An exclusive lock on a file or a folder. It ends when this is closed or the process dies.
  void lock() const;
  /// False if another holds the lock. True too on a file system that has no locks. NFS refuses a
  /// file that is not open for writing, which is a SystemError.
  [[nodiscard]] bool tryLock() const;
  /// True if no other process on this machine has claimed the file, which may be open for reading
  /// only. The claim ends as a lock does.
  [[nodiscard]] bool tryClaim() const;

 private:
  int descriptor_ = -1;
  std::filesystem::path path_;
};

/// All of a small file, or nothing if it cannot be read.
std::optional<std::string> readSmallFile(const std::filesystem::path& path);

/// Whether there is anything at `path` that this process can see.
bool isThere(const std::filesystem::path& path);

/// Whether this process may make and remove files in the folder.
bool isWritable(const std::filesystem::path& directory);

/// Makes the folder and those above it, unless they exist.
void createDirectories(const std::filesystem::path& directory);

/// Removes a file, if it is there.
void removeFile(const std::filesystem::path& path);

/// What is in the folder, in no order. Nothing if it does not exist.
std::vector<std::string> namesIn(const std::filesystem::path& directory);

}  // namespace cubestar

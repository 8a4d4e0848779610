#include "common/system/file.hpp"

#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include <array>
#include <system_error>
#include <utility>

#include "common/system/resources.hpp"
#include "cubestar/types.hpp"

namespace cubestar {

void throwSystemError(std::string_view action, const std::filesystem::path& path, int error) {
  throw SystemError(fmt::format("cannot {} {}: {}", action, path.string(),
                                std::generic_category().message(error)));
}

File::File(const std::filesystem::path& path, int flags) : File(tryOpen(path, flags)) {
  if (!isOpen()) throwSystemError("open", path);
}

File::File(int descriptor, std::filesystem::path name)
    : descriptor_(descriptor), path_(std::move(name)) {}

File File::tryOpen(const std::filesystem::path& path, int flags) {
  File file(-1, path);
  file.descriptor_ = TEMP_FAILURE_RETRY(open(path.c_str(), flags | O_CLOEXEC, 0666));
  return file;
}

File::File(File&& other) noexcept { *this = std::move(other); }

File& File::operator=(File&& other) noexcept {
  std::swap(descriptor_, other.descriptor_);
  std::swap(path_, other.path_);
  return *this;
}

File::~File() {
  if (isOpen()) close(descriptor_);
}

struct stat File::status() const {
  struct stat status {};
  if (fstat(descriptor_, &status) != 0) throwSystemError("examine", path_);
  return status;
}

std::uint64_t File::size() const { return status().st_size; }

std::size_t File::readAt(std::uint64_t offset, std::span<std::byte> bytes) const {
  std::size_t done = 0;
  while (done < bytes.size()) {
    const ssize_t count =
        TEMP_FAILURE_RETRY(pread(descriptor_, &bytes[done], bytes.size() - done, offset + done));
    if (count < 0) throwSystemError("read", path_);
    if (count == 0) break;
    done += count;
  }
  return done;
}

void File::writeAt(std::uint64_t offset, std::span<const std::byte> bytes) const {
  // SIGXFSZ would kill the program that uses this library.
  if (offset + bytes.size() > fileSizeLimit()) throwSystemError("write", path_, EFBIG);
  for (std::size_t done = 0; done < bytes.size();) {
    const ssize_t count =
        TEMP_FAILURE_RETRY(pwrite(descriptor_, &bytes[done], bytes.size() - done, offset + done));
    if (count < 0) throwSystemError("write", path_);
    done += count;
  }
}

void File::sync() const {
  // The two errors let through mean that this file system has nothing to sync.
  if (fsync(descriptor_) != 0 && errno != EINVAL && errno != EROFS) {
    throwSystemError("write", path_);
  }
}

void File::startSync(std::uint64_t offset, std::size_t size) const {
  sync_file_range(descriptor_, offset, size, SYNC_FILE_RANGE_WRITE);
}

void File::lock() const {
  if (TEMP_FAILURE_RETRY(flock(descriptor_, LOCK_EX)) != 0) throwSystemError("lock", path_);
}

bool File::tryLock() const {
  if (flock(descriptor_, LOCK_EX | LOCK_NB) == 0) return true;
  if (errno == EWOULDBLOCK) return false;
  if (errno != ENOLCK && errno != ENOSYS && errno != EOPNOTSUPP) throwSystemError("lock", path_);
  return true;
}

// A reader can take only shared locks, but may ask whether anyone else holds one. Machines that
// share the file each use a byte of their own.
bool File::tryClaim() const {
  const std::string machine = readSmallFile("/proc/sys/kernel/random/boot_id").value_or("");
  const auto request = [&](int command, std::int16_t type) {
    struct flock range = {.l_type = type,
                          .l_whence = SEEK_SET,
                          .l_start = static_cast<off_t>(std::hash<std::string>()(machine) >> 34),
                          .l_len = 1};
    return fcntl(descriptor_, command, &range) == 0 ? std::optional(range.l_type) : std::nullopt;
  };
  if (request(F_OFD_SETLK, F_RDLCK) && request(F_OFD_GETLK, F_WRLCK) == F_UNLCK) return true;
  request(F_OFD_SETLK, F_UNLCK);
  return false;
}

std::optional<std::string> readSmallFile(const std::filesystem::path& path) {
  const File file = File::tryOpen(path, O_RDONLY | O_NONBLOCK);
  if (!file.isOpen()) return std::nullopt;
  std::string text;
  std::array<char, 4096> buffer{};
  while (true) {
    const ssize_t count = TEMP_FAILURE_RETRY(read(file.descriptor(), buffer.data(), buffer.size()));
    if (count < 0) return std::nullopt;
    if (count == 0) return text;
    text.append(buffer.data(), count);
  }
}

bool isThere(const std::filesystem::path& path) { return access(path.c_str(), F_OK) == 0; }

bool isWritable(const std::filesystem::path& directory) {
  return faccessat(AT_FDCWD, directory.c_str(), W_OK | X_OK, AT_EACCESS) == 0;
}

void createDirectories(const std::filesystem::path& directory) {
  std::error_code error;
  std::filesystem::create_directories(directory, error);
  if (error) throwSystemError("create", directory, error.value());
}

void removeFile(const std::filesystem::path& path) {
  if (unlink(path.c_str()) != 0 && errno != ENOENT) throwSystemError("remove", path);
}

std::vector<std::string> namesIn(const std::filesystem::path& directory) {
  std::vector<std::string> names;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(directory, error), end; !error && entry != end;
       entry.increment(error)) {
    names.push_back(entry->path().filename());
  }
  if (error && error != std::errc::no_such_file_or_directory) {
    throwSystemError("list", directory, error.value());
  }
  return names;
}

}  // namespace cubestar

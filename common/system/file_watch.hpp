// Whether the bytes of a mapped file can have changed since they were last looked at.
#pragma once

#include <cstdint>
#include <optional>

#include "common/system/file.hpp"

namespace cubestar {

/// Any number of threads may use it. The file must outlive it.
class FileWatch {
 public:
  /// If the file has only just changed, this waits until a further change would show in its times.
  explicit FileWatch(const File& file);

  /// Nothing if the file seems to have been written into since the watch began. Otherwise a number
  /// that moves on whenever its bytes may yet be others: when a write could hide behind a removal
  /// or a `chmod`, and when this process has had to read evicted pages from a disk again.
  [[nodiscard]] std::optional<std::uint64_t> epoch() const;

 private:
  const File& file_;
  struct stat first_;
};

}  // namespace cubestar

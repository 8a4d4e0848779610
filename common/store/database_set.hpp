// The three databases that a search reads: found, checked, mended if need be, and mapped.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <mutex>
#include <span>
#include <string_view>
#include <thread>
#include <vector>

#include "common/pdb/layout.hpp"

namespace cubestar {

class Image;

/// $CUBESTAR_PDB_DIR, else $XDG_DATA_HOME/cubestar, else ~/.local/share/cubestar.
std::filesystem::path defaultDatabaseDirectory();

struct OpenOptions {
  std::filesystem::path directory;  ///< Empty: `defaultDatabaseDirectory()`.
  Metric metric = Metric::Htm;
  std::uint64_t memory = 0;  ///< Use the largest set within this many bytes. 0: the free memory.
  unsigned threads = 0;      ///< For unpacking and checking. 0: every core.
  bool checkInFull = false;  ///< Checksum the images even if they seem not to have changed.
  std::function<void(std::string_view)> onNotice;  ///< Gets one line, without its newline.
};

class DatabaseSet {
 public:
  /// Throws MissingDatabaseError, DatabaseError or SystemError.
  explicit DatabaseSet(const OpenOptions& options);

  [[nodiscard]] const Layout& layout(Kind kind) const;
  /// Starts on a 2 MiB boundary.
  [[nodiscard]] std::span<const std::byte> data(Kind kind) const;
  /// Of the data. It is the same on every machine.
  [[nodiscard]] std::uint64_t checksum(Kind kind) const;
  /// How much of the joint data read so far lies in huge pages, from 0 to 1.
  [[nodiscard]] double hugePageShare() const;

  /// Starts, once, to read the whole joint database in, for a search that will need all of it.
  void preload() const;

  /// Throws DatabaseError if something has written into an image since it was opened. Replacing or
  /// removing a file does no harm and does not count. It costs three calls of `fstat`.
  void requireUnchanged() const;

 private:
  [[nodiscard]] const Image& image(Kind kind) const;

  std::vector<std::shared_ptr<const Image>> images_;
  mutable std::once_flag preloading_;
  mutable std::jthread preloader_;
};

}  // namespace cubestar

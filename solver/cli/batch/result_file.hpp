// The file of `--output`, which others may replace, remove or edit while a run is writing it.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string_view>
#include <vector>

#include "common/system/file.hpp"

struct XXH3_state_s;

namespace cubestar::cli {

/// A locked file that grows only at its end, with a running hash of what this run has read from it
/// or written to it.
class ResultFile {
 public:
  /// Opens nothing yet.
  explicit ResultFile(std::filesystem::path path);

  /// Both throw InputError if another run has the file.
  void open();
  void create();

  [[nodiscard]] bool isOpen() const { return file_.isOpen(); }
  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  /// The size and the hash of the part that has been read or written.
  [[nodiscard]] std::uint64_t size() const { return size_; }
  [[nodiscard]] std::uint64_t hash() const;
  [[nodiscard]] bool hasUnreadTail() const { return file_.size() > size_; }

  /// Reads on, until that part has `size` bytes or the file ends.
  void readUpTo(std::uint64_t size);
  /// The hash that reading on to the end would give.
  [[nodiscard]] std::uint64_t hashWithTail() const;
  /// Reads the file again from its start, and says whether it still has `hash()`.
  [[nodiscard]] bool isUnedited() const;

  /// The hashes that the file may have if the process is killed in `append(text)`, and last the one
  /// that it has afterwards.
  [[nodiscard]] std::vector<std::uint64_t> hashesWhileAppending(std::string_view text) const;
  void append(std::string_view text);
  void cutTo(std::uint64_t size);
  void sync() const { file_.sync(); }

  /// Whether the path still leads to this file, and the file has the size that this run gave it.
  [[nodiscard]] bool isInPlace() const;
  /// Whether its content will vanish when this run closes it.
  [[nodiscard]] bool hasNoName() const { return file_.status().st_nlink == 0; }
  /// Copies the content to the first free name of FILE.saved-1, FILE.saved-2 and so on.
  [[nodiscard]] std::filesystem::path saveCopy() const;

 private:
  class Hash {
   public:
    Hash();
    Hash(const Hash& other);
    Hash& operator=(const Hash&) = delete;
    void add(std::string_view bytes);
    [[nodiscard]] std::uint64_t value() const;

   private:
    struct Deleter {
      void operator()(XXH3_state_s* state) const;
    };
    std::unique_ptr<XXH3_state_s, Deleter> state_;
  };

  void lock() const;

  std::filesystem::path path_;
  File file_;
  std::uint64_t size_ = 0;
  Hash hash_;
};

}  // namespace cubestar::cli

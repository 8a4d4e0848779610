// NAME.pdb.zst: an image as independent zstd frames. docs/file-format.md gives the format.
#pragma once

#include <functional>
#include <span>

#include "common/store/catalog.hpp"
#include "common/store/chunks.hpp"
#include "common/store/header.hpp"

namespace cubestar {

/// An archive that is missing, or bad in any way, is a DatabaseError.
class Archive {
 public:
  /// Reads no more than the header.
  explicit Archive(const DatabaseFiles& files);

  /// Replaces the archive by one of `data`. Its bytes do not depend on the threads.
  /// `hashes` are those that the data had when they were generated.
  static void write(const DatabaseFiles& files, std::span<const std::byte> data,
                    const ChunkHashes& hashes, const Pass& pass);

  [[nodiscard]] const Header& header() const { return header_; }

  /// Called by several threads at once.
  using Sink = std::function<void(const Chunk&, std::span<const std::byte>)>;

  /// Checks the archive in full and passes its data to `sink`. They are good only if this returns.
  [[nodiscard]] ChunkHashes unpack(const Pass& pass, const Sink& sink) const;
  void check(const Pass& pass) const { static_cast<void>(unpack(pass, {})); }

 private:
  File file_;
  Header header_{};
};

}  // namespace cubestar

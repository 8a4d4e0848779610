// NAME.pdb: a database as the solver reads it.
#pragma once

#include <atomic>
#include <memory>
#include <span>
#include <stop_token>
#include <string>

#include "common/pdb/table.hpp"
#include "common/store/archive.hpp"
#include "common/store/checked_mapping.hpp"

namespace cubestar {

/// A mapped database, whose data are checked as results come to rest on them.
class Image final : public Table {
 public:
  /// Reads no data. Throws DatabaseError if the image is missing, or its header or size is wrong.
  /// `threads` may share a large check; 0 is every core.
  Image(const DatabaseFiles& files, unsigned threads);
  Image(const Image&) = delete;
  Image& operator=(const Image&) = delete;
  ~Image() override;

  [[nodiscard]] std::span<const std::byte> bytes() const override { return mapped_->data(); }
  [[nodiscard]] std::uint64_t checksum() const override { return head().header.checksum; }
  /// Checks them meanwhile: on another thread, unless they are few.
  void willRead(std::uint64_t size) const override;
  /// A damaged image is also removed if it has an archive, so that the next run
  /// remakes it even if this one ends here.
  void requireSound(std::uint64_t size) const override;

  [[nodiscard]] const ImageHead& head() const { return mapped_->head(); }
  /// Empty, or what has been found wrong since it was opened, as in "PATH is damaged".
  [[nodiscard]] std::string fault() const;

  /// Throws DatabaseError unless every byte of the file is right. It removes nothing.
  void checkInFull(const Pass& pass) const;
  /// Throws DatabaseError if the archive was made from other data.
  void requireMatch(const Archive& archive) const;

 private:
  void checkChunks(std::size_t count, std::uint64_t epoch) const;
  void removeFileIfDamaged() const;

  DatabaseFiles files_;
  unsigned threads_;
  std::shared_ptr<CheckedMapping> mapped_;  ///< Background threads keep it until they have stopped.
  std::stop_source closing_;
  mutable std::atomic<unsigned> calls_ = 0;
  mutable std::atomic<bool> isPrepared_ = false;
  mutable std::atomic<std::uint64_t> backgroundEpoch_ = 0;
  mutable std::atomic<std::size_t> backgroundCount_ = 0;
  mutable std::atomic<bool> isUsingAllThreads_ = false;
  mutable std::atomic<bool> isFileJudged_ = false;
};

/// Replaces the image by the archive's content.
void unpackImage(const DatabaseFiles& files, const Archive& archive, const Pass& pass);

/// Writes no file.
std::shared_ptr<const Table> unpackIntoMemory(const Archive& archive, const Pass& pass);

}  // namespace cubestar

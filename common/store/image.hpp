// NAME.pdb: a database as the solver reads it.
#pragma once

#include <span>

#include "common/store/archive.hpp"
#include "common/system/mapping.hpp"

namespace cubestar {

/// A mapped database. There is no way to get one whose data have not passed their checksum.
class Image {
 public:
  /// Throws DatabaseError if the image is missing or bad.
  static Image open(const DatabaseFiles& files, Check check, const Crew& crew);
  /// Replaces the image by the archive's content, and opens it.
  static Image unpack(const DatabaseFiles& files, const Archive& archive, const Crew& crew);
  /// Writes no file.
  static Image unpackIntoMemory(const Archive& archive, const Crew& crew);

  [[nodiscard]] const Header& header() const { return header_; }
  [[nodiscard]] std::span<const std::byte> data() const;
  [[nodiscard]] double hugePageShare() const { return mapping_.hugePageShare(); }

  /// Makes random reads as fast as they can be. It takes seconds, and others may read meanwhile.
  void prepareForLongUse(const std::stop_token& stop) const;

  /// Throws DatabaseError if the archive was made from other data.
  void requireMatch(const Archive& archive) const;
  /// Throws DatabaseError if the file has been written into since it was opened.
  void requireUnchanged() const;

 private:
  Image(const Header& header, Mapping mapping, File file);

  Header header_;
  Mapping mapping_;
  File file_;  ///< Not open if the image is in memory only.
  struct stat opened_ {};
};

}  // namespace cubestar

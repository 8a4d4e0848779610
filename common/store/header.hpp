// What precedes the data in an image. docs/file-format.md gives the format.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <span>
#include <string_view>
#include <vector>

#include "common/pdb/format_version.hpp"
#include "common/store/chunks.hpp"
#include "common/system/file.hpp"

namespace cubestar {

inline constexpr std::size_t kHeaderBytes = 48;
inline constexpr std::uint64_t kDataOffset = kHugePageBytes;
/// The index lies between the header and the data: the hash of each chunk, and then zeros.
inline constexpr std::size_t kIndexBytes = kDataOffset - kHeaderBytes;

constexpr std::uint64_t imageBytes(const Layout& layout) { return kDataOffset + layout.bytes; }

/// A file that an earlier release wrote. It is to be generated anew.
class OutdatedError : public DatabaseError {
 public:
  using DatabaseError::DatabaseError;
};

struct Header {
  std::uint64_t bytes;     ///< Of the data.
  std::uint64_t checksum;  ///< Of the data.

  friend bool operator==(const Header&, const Header&) = default;
};

using HeaderBytes = std::array<std::byte, kHeaderBytes>;

/// The header of the image or archive at `path`, whose name it records.
HeaderBytes encodeHeader(const Header& header, const std::filesystem::path& path);

/// Throws DatabaseError unless `bytes` are a sound header for the file at `path`.
Header decodeHeader(std::span<const std::byte> bytes, const std::filesystem::path& path);

/// All `kIndexBytes` of the index.
std::vector<std::byte> encodeIndex(const ChunkHashes& hashes);

/// The header of an image and the hashes that its data must have.
struct ImageHead {
  /// Throws DatabaseError unless they are sound and the file has the size that they state.
  explicit ImageHead(const File& image);

  Header header;
  ChunkHashes hashes;
};

/// Writes the header and the index of an image. Their zeros are left as a hole.
void writeImageHead(const File& image, std::uint64_t bytes, const ChunkHashes& hashes);

inline constexpr const char* kFailsChecksum = "is damaged: its data fail their checksum";
inline constexpr const char* kHasBadIndex = "is damaged between its header and its data";
inline constexpr const char* kIsMisnamed = "holds another database than its name says";

/// Throws DatabaseError: "PATH FAULT".
[[noreturn]] void rejectFile(const std::filesystem::path& path, std::string_view fault);

/// Throws DatabaseError if there is no regular file at `path`.
File openDatabaseFile(const std::filesystem::path& path);

}  // namespace cubestar

#include "common/store/header.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cstring>
#include <string>

namespace cubestar {
namespace {

constexpr std::array kMagic = {'C', 'U', 'B', 'E', 'S', 'T', 'A', 'R'};

struct StoredHeader {
  std::array<char, 8> magic;
  std::uint32_t version;
  std::uint32_t chunkBytes;
  std::uint64_t nameHash;
  std::uint64_t bytes;
  std::uint64_t dataChecksum;
  std::uint64_t ownChecksum;  // Of all before it.
};
static_assert(sizeof(StoredHeader) == kHeaderBytes);
static_assert(std::endian::native == std::endian::little, "the files are little-endian");

std::uint64_t ownChecksumOf(const StoredHeader& stored) {
  return hashOf(std::as_bytes(std::span(&stored, 1)).first(offsetof(StoredHeader, ownChecksum)));
}

Header readHeader(const File& image) {
  HeaderBytes start{};
  return decodeHeader(std::span(start).first(image.readAt(0, start)), image.path());
}

}  // namespace

HeaderBytes encodeHeader(const Header& header, const std::filesystem::path& path) {
  const std::string file = path.filename();
  const std::string name = file.substr(0, file.find('.'));
  StoredHeader stored{.magic = kMagic,
                      .version = kFormatVersion,
                      .chunkBytes = kChunkBytes,
                      .nameHash = hashOf(std::as_bytes(std::span(name))),
                      .bytes = header.bytes,
                      .dataChecksum = header.checksum};
  stored.ownChecksum = ownChecksumOf(stored);
  return std::bit_cast<HeaderBytes>(stored);
}

Header decodeHeader(std::span<const std::byte> bytes, const std::filesystem::path& path) {
  if (bytes.size() < kHeaderBytes) rejectFile(path, "is too short to be a database");
  StoredHeader stored{};
  std::memcpy(&stored, bytes.data(), sizeof stored);
  if (stored.magic != kMagic) rejectFile(path, "is not a cubestar database");
  if (stored.version > kFormatVersion) {
    rejectFile(path, fmt::format("has format version {}, and this release reads version {}",
                                 stored.version, kFormatVersion));
  }
  if (stored.ownChecksum != ownChecksumOf(stored)) rejectFile(path, "has a damaged header");
  if (stored.version < kFormatVersion) {
    throw OutdatedError(
        fmt::format("{} has format {}, of an earlier release", path.string(), stored.version));
  }
  const Header header{stored.bytes, stored.dataChecksum};
  if (!std::ranges::equal(encodeHeader(header, path), bytes.first(kHeaderBytes))) {
    rejectFile(path, kIsMisnamed);
  }
  return header;
}

std::vector<std::byte> encodeIndex(const ChunkHashes& hashes) {
  std::vector<std::byte> index(kIndexBytes);
  std::ranges::copy(std::as_bytes(std::span(hashes)), index.begin());
  return index;
}

ImageHead::ImageHead(const File& image) : header(readHeader(image)) {
  const std::uint64_t size = image.size();
  const std::uint64_t expected = kDataOffset + header.bytes;
  if (size != expected) {
    rejectFile(image.path(),
               fmt::format("is {}: it has {} bytes, not {}",
                           size < expected ? "truncated" : "too long", size, expected));
  }
  hashes.resize(chunkCount(header.bytes));
  static_cast<void>(image.readAt(kHeaderBytes, std::as_writable_bytes(std::span(hashes))));
  if (checksumOf(hashes) != header.checksum) rejectFile(image.path(), kHasBadIndex);
}

void writeImageHead(const File& image, std::uint64_t bytes, const ChunkHashes& hashes) {
  image.writeAt(0, encodeHeader({bytes, checksumOf(hashes)}, image.path()));
  image.writeAt(kHeaderBytes, std::as_bytes(std::span(hashes)));
}

void rejectFile(const std::filesystem::path& path, std::string_view fault) {
  throw DatabaseError(fmt::format("{} {}", path.string(), fault));
}

File openDatabaseFile(const std::filesystem::path& path) {
  File file = File::tryOpen(path, O_RDONLY | O_NONBLOCK);  // A pipe must not hang us.
  if (!file.isOpen() && errno == ENOENT) rejectFile(path, "is missing");
  if (!file.isOpen()) throwSystemError("read", path);
  if (!S_ISREG(file.status().st_mode)) rejectFile(path, "is not a regular file");
  return file;
}

}  // namespace cubestar

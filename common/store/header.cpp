#include "common/store/header.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cstring>

#include "common/store/chunks.hpp"

namespace cubestar {
namespace {

constexpr std::array kMagic = {'C', 'U', 'B', 'E', 'S', 'T', 'A', 'R'};

struct StoredHeader {
  std::array<char, 8> magic;
  std::uint32_t version;
  std::uint32_t kind;
  std::uint32_t metric;
  std::uint32_t depth;
  std::uint64_t bytes;
  std::uint64_t dataChecksum;
  std::uint64_t ownChecksum;  // Of all before it.
};
static_assert(sizeof(StoredHeader) == kHeaderBytes);
static_assert(std::endian::native == std::endian::little, "the files are little-endian");

std::uint64_t ownChecksumOf(const StoredHeader& stored) {
  return hashOf(std::as_bytes(std::span(&stored, 1)).first(offsetof(StoredHeader, ownChecksum)));
}

}  // namespace

HeaderBytes encodeHeader(const Header& header) {
  StoredHeader stored{.magic = kMagic,
                      .version = kFormatVersion,
                      .kind = static_cast<std::uint32_t>(header.layout.kind),
                      .metric = header.layout.metric == Metric::Htm ? 0U : 1U,
                      .depth = header.layout.depth,
                      .bytes = header.layout.bytes,
                      .dataChecksum = header.checksum};
  stored.ownChecksum = ownChecksumOf(stored);
  return std::bit_cast<HeaderBytes>(stored);
}

Header decodeHeader(std::span<const std::byte> bytes, const Layout& expected,
                    const std::filesystem::path& path) {
  if (bytes.size() < kHeaderBytes) rejectFile(path, "is too short to be a database");
  StoredHeader stored{};
  std::memcpy(&stored, bytes.data(), sizeof stored);
  if (stored.magic != kMagic) rejectFile(path, "is not a cubestar database");
  if (stored.version != kFormatVersion) {
    rejectFile(path, fmt::format("has format version {}, and this release reads version {}",
                                 stored.version, kFormatVersion));
  }
  if (stored.ownChecksum != ownChecksumOf(stored)) rejectFile(path, "has a damaged header");
  const Header header{expected, stored.dataChecksum};
  if (!std::ranges::equal(encodeHeader(header), bytes.first(kHeaderBytes))) {
    rejectFile(path, "holds another database than its name says");
  }
  return header;
}

void requireHeader(std::span<const std::byte> bytes, const Header& header,
                   const std::filesystem::path& path) {
  if (!std::ranges::equal(bytes, encodeHeader(header))) rejectFile(path, "has a damaged header");
}

void requirePadding(std::span<const std::byte> bytes, const std::filesystem::path& path) {
  std::byte all{};
  for (const std::byte byte : bytes) all |= byte;
  if (all != std::byte{}) rejectFile(path, "is damaged between its header and its data");
}

void requireChecksum(std::uint64_t checksum, const Header& header,
                     const std::filesystem::path& path) {
  if (checksum != header.checksum) rejectFile(path, "is damaged: its data fail their checksum");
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

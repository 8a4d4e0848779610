// The first bytes of an image. docs/file-format.md gives the format.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <span>
#include <string_view>

#include "common/pdb/layout.hpp"
#include "common/system/file.hpp"

namespace cubestar {

/// Raise it whenever the header, or the bytes generated for any layout, change.
inline constexpr std::uint32_t kFormatVersion = 1;
inline constexpr std::size_t kHeaderBytes = 48;
/// Zeros fill the image from the end of the header to here.
inline constexpr std::uint64_t kDataOffset = kHugePageBytes;
inline constexpr std::size_t kPaddingBytes = kDataOffset - kHeaderBytes;

constexpr std::uint64_t imageBytes(const Layout& layout) { return kDataOffset + layout.bytes; }

struct Header {
  Layout layout;
  std::uint64_t checksum;  ///< Of the data.

  friend bool operator==(const Header&, const Header&) = default;
};

using HeaderBytes = std::array<std::byte, kHeaderBytes>;

HeaderBytes encodeHeader(const Header& header);

/// Throws DatabaseError unless `bytes`, read from `path`, are a sound header for `expected`.
Header decodeHeader(std::span<const std::byte> bytes, const Layout& expected,
                    const std::filesystem::path& path);

// The steps of a full check. Each throws DatabaseError, naming `path`.
void requireHeader(std::span<const std::byte> bytes, const Header& header,
                   const std::filesystem::path& path);
void requirePadding(std::span<const std::byte> bytes, const std::filesystem::path& path);
void requireChecksum(std::uint64_t checksum, const Header& header,
                     const std::filesystem::path& path);

/// Throws DatabaseError: "PATH FAULT".
[[noreturn]] void rejectFile(const std::filesystem::path& path, std::string_view fault);

/// Throws DatabaseError if there is no regular file at `path`.
File openDatabaseFile(const std::filesystem::path& path);

}  // namespace cubestar

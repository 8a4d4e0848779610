// The unit of an archive: a zstd frame, led by a skippable frame that holds its size.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "common/system/file.hpp"

struct ZSTD_CCtx_s;
struct ZSTD_DCtx_s;

namespace cubestar {

/// For one thread at a time.
class FrameEncoder {
 public:
  FrameEncoder();

  /// Both frames for at most a chunk of `content`, good until the next call. Empty if zstd fails.
  std::span<const std::byte> encode(std::span<const std::byte> content) noexcept;

 private:
  std::shared_ptr<ZSTD_CCtx_s> context_;
  std::vector<std::byte> buffer_;
};

/// For one thread at a time. All that is wrong with the file is a DatabaseError.
class FrameDecoder {
 public:
  FrameDecoder();

  /// Reads the frames at `offset`, whose content must have `size` bytes, and returns that content.
  /// It is good until the next call.
  std::span<const std::byte> decode(const File& file, std::uint64_t offset, std::size_t size);

 private:
  std::shared_ptr<ZSTD_DCtx_s> context_;
  std::vector<std::byte> frame_;
  std::vector<std::byte> content_;
};

/// Where the frames that start at `offset` end.
std::uint64_t endOfFrames(const File& file, std::uint64_t offset);

}  // namespace cubestar

#include "common/store/frames.hpp"

#include <fmt/format.h>
#define ZSTD_STATIC_LINKING_ONLY  // For one parameter's name; a shared library takes it as well.
#include <zstd.h>

#include <cstring>
#include <new>
#include <utility>

#include "common/store/chunks.hpp"
#include "common/store/header.hpp"

namespace cubestar {
namespace {

/// The skippable frame. With these sizes a reader finds each frame without decoding any.
struct Lead {
  std::uint32_t magic = ZSTD_MAGIC_SKIPPABLE_START;
  std::uint32_t ownBytes = sizeof(std::uint32_t);
  std::uint32_t frameBytes = 0;
};

constexpr std::size_t kLargestFrame = ZSTD_COMPRESSBOUND(kChunkBytes);

void readAll(const File& file, std::uint64_t offset, std::span<std::byte> bytes) {
  if (file.readAt(offset, bytes) != bytes.size()) rejectFile(file.path(), "is truncated");
}

std::uint32_t frameBytesAt(const File& file, std::uint64_t offset) {
  Lead lead;
  readAll(file, offset, std::as_writable_bytes(std::span(&lead, 1)));
  if (lead.magic != Lead{}.magic || lead.ownBytes != Lead{}.ownBytes ||
      lead.frameBytes > kLargestFrame) {
    rejectFile(file.path(), offset == 0 ? "is not a cubestar database"
                                        : fmt::format("is damaged at byte {}", offset));
  }
  return lead.frameBytes;
}

}  // namespace

FrameEncoder::FrameEncoder()
    : context_(ZSTD_createCCtx(), ZSTD_freeCCtx), buffer_(sizeof(Lead) + kLargestFrame) {
  if (!context_) throw std::bad_alloc();
  // Hashed bits have no repeats to find: all the gain is in Huffman coding. So take a level that
  // hardly looks for matches, and turn back on the coding that such levels leave out.
  for (const auto& [parameter, value] :
       {std::pair{ZSTD_c_compressionLevel, -1000}, std::pair{ZSTD_c_literalCompressionMode, 1},
        std::pair{ZSTD_c_checksumFlag, 1}}) {
    if (ZSTD_isError(ZSTD_CCtx_setParameter(context_.get(), parameter, value))) {
      throw SystemError(
          fmt::format("zstd {} lacks a setting that cubestar needs", ZSTD_versionString()));
    }
  }
}

std::span<const std::byte> FrameEncoder::encode(std::span<const std::byte> content) noexcept {
  const std::size_t size = ZSTD_compress2(context_.get(), &buffer_[sizeof(Lead)], kLargestFrame,
                                          content.data(), content.size());
  if (ZSTD_isError(size)) return {};
  const Lead lead{.frameBytes = static_cast<std::uint32_t>(size)};
  std::memcpy(buffer_.data(), &lead, sizeof lead);
  return std::span(buffer_).first(sizeof lead + size);
}

FrameDecoder::FrameDecoder() : context_(ZSTD_createDCtx(), ZSTD_freeDCtx) {
  if (!context_) throw std::bad_alloc();
}

std::span<const std::byte> FrameDecoder::decode(const File& file, std::uint64_t offset,
                                                std::size_t size) {
  frame_.resize(frameBytesAt(file, offset));
  readAll(file, offset + sizeof(Lead), frame_);
  content_.resize(size);
  if (ZSTD_decompressDCtx(context_.get(), content_.data(), size, frame_.data(), frame_.size()) !=
      size) {
    rejectFile(file.path(), fmt::format("is damaged in the frame at byte {}", offset));
  }
  return content_;
}

std::uint64_t endOfFrames(const File& file, std::uint64_t offset) {
  return offset + sizeof(Lead) + frameBytesAt(file, offset);
}

}  // namespace cubestar

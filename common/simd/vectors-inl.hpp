// The vector primitives that the generator and the search are written in, over Highway.
#if defined(CUBESTAR_VECTORS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CUBESTAR_VECTORS_INL
#undef CUBESTAR_VECTORS_INL
#else
#define CUBESTAR_VECTORS_INL
#endif

#include "common/simd/targets.hpp"

#include <hwy/highway.h>

#include <array>
#include <cstdint>

#include "common/cube/cube.hpp"

HWY_BEFORE_NAMESPACE();
namespace cubestar::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using ByteTable = std::array<std::uint8_t, 16>;

inline constexpr hn::ScalableTag<std::uint8_t> kBytes;
inline constexpr hn::ScalableTag<std::uint32_t> kWords;
using Bytes = hn::Vec<decltype(kBytes)>;
using Words = hn::Vec<decltype(kWords)>;
inline constexpr int kBytesPerVector = static_cast<int>(hn::MaxLanes(kBytes));
inline constexpr int kWordsPerVector = static_cast<int>(hn::MaxLanes(kWords));

/// The 16 bytes at `row`, in every 16 bytes of a vector.
HWY_INLINE Bytes repeated(const std::uint8_t* row) { return hn::LoadDup128(kBytes, row); }

/// Replaces each byte, which is below 16, by its entry in the table.
HWY_INLINE Words lookUp(const ByteTable& table, Words indices) {
  return hn::TableLookupBytes(repeated(table.data()), indices);
}

HWY_INLINE Words lowNibbles(Words words) { return hn::And(words, hn::Set(kWords, 0x0f0f0f0f)); }
HWY_INLINE Words highNibbles(Words words) { return lowNibbles(hn::ShiftRight<4>(words)); }

/// Byte i of each word becomes what was its byte (First + Step * i) % 4.
template <int First, int Step>
HWY_INLINE Words permuteWithinWords(Words words) {
  alignas(16) static constexpr ByteTable kOrder = [] {
    ByteTable order{};
    for (int i = 0; i < 16; ++i)
      order[i] = static_cast<std::uint8_t>(i / 4 * 4 + (First + Step * i) % 4);
    return order;
  }();
  return hn::BitCast(kWords, hn::TableLookupBytes(words, repeated(kOrder.data())));
}

HWY_INLINE Words reverseBytes(Words words) { return permuteWithinWords<3, 3>(words); }

template <int Count>
HWY_INLINE Words rotateBytes(Words words) {
#if HWY_TARGET == HWY_AVX3 || HWY_TARGET == HWY_EMU128
  return hn::RotateRight<8 * Count>(words);
#else
  return permuteWithinWords<Count, 1>(words);
#endif
}

/// `a * b`: one shuffle moves the pieces, and an addition turns them.
HWY_INLINE void multiply(const Cube& a, const Cube& b, Cube& product) {
  alignas(32) static constexpr auto kFullTurn = [] {
    decltype(Cube::cubies) bytes{};
    for (int i = 0; i < 32; ++i) bytes[i] = packCubie({0, i < kCornerRow ? 2 : 3});
    return bytes;
  }();
  const hn::CappedTag<std::uint8_t, sizeof(Cube)> rows;
  for (std::size_t i = 0; i < sizeof(Cube); i += hn::Lanes(rows)) {
    const auto from = hn::LoadU(rows, &b.cubies[i]);
    const auto pieces = hn::And(from, hn::Set(rows, 15));
    const auto sum =
        hn::Add(hn::TableLookupBytes(hn::LoadU(rows, &a.cubies[i]), pieces), hn::Xor(from, pieces));
    // Taking a full turn from less than one wraps round, so the lesser is the remainder.
    hn::StoreU(hn::Min(sum, hn::Sub(sum, hn::Load(rows, &kFullTurn[i]))), rows, &product.cubies[i]);
  }
}

}  // namespace cubestar::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

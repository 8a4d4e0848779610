// From cubes to the keys of the joint database, a vector of them at a time.
//
// A key names a painted cube up to everything that cannot change how far it is from solved once a
// move on the UD axis is free: that move, and the 16 symmetries that keep the axis. It is the
// least of those 256 images. Finding it takes no table, because the U and D layers turn on their
// own: each is a necklace, whose least rotation stands for all four.
#if defined(CUBESTAR_JOINT_KEY_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CUBESTAR_JOINT_KEY_INL
#undef CUBESTAR_JOINT_KEY_INL
#else
#define CUBESTAR_JOINT_KEY_INL
#endif

#include "common/pdb/colours.hpp"
#include "common/pdb/joint_codes.hpp"
#include "common/simd/vectors-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace cubestar::HWY_NAMESPACE {

/// A cube in an axis's frame, taken apart so that each painting costs two shuffles.
class Canvas {
 public:
  HWY_INLINE Canvas(const Cube& cube, const Cube& frame) {
    alignas(32) Cube framed;
    multiply(cube, frame, framed);
    const Bytes edges = repeated(framed.cubies.data());
    const Bytes corners = repeated(&framed.cubies[kCornerRow]);
    edgePieces_ = hn::And(edges, hn::Set(kBytes, 15));
    cornerPieces_ = hn::And(corners, hn::Set(kBytes, 15));
    orientations_ = hn::Or(hn::BitCast(kBytes, highNibbles(hn::BitCast(kWords, edges))),
                           hn::Xor(corners, cornerPieces_));
  }

  /// Writes the cube as the first `Count` palettes show it, and may overwrite four in all.
  template <int Count = Palettes::kCount>
  HWY_INLINE void paint(const Palettes& palettes, Colours* out) const {
    for (std::size_t i = 0; i < Count * sizeof(Colours); i += kBytesPerVector) {
      const Bytes edges = hn::TableLookupBytes(hn::Load(kBytes, &palettes.edges[i]), edgePieces_);
      const Bytes corners =
          hn::TableLookupBytes(hn::Load(kBytes, &palettes.corners[i]), cornerPieces_);
      hn::StoreU(hn::Add(hn::Add(edges, corners), orientations_), kBytes,
                 reinterpret_cast<std::uint8_t*>(out) + i);
    }
  }

 private:
  Bytes edgePieces_;
  Bytes cornerPieces_;
  Bytes orientations_;
};

/// A ring of four places, a byte each, and its image in a vertical mirror.
struct Ring {
  Words plain;
  Words mirrored;
};

/// Seen from above, the D layer's corners are the mirror images of the U layer's.
HWY_INLINE Ring outerLayer(Words colours, const ByteTable& own, const ByteTable& other) {
  const Words edges = lookUp(kEdgeCodes, lowNibbles(colours));
  const Words twists = highNibbles(colours);
  // The mirror puts each corner before the edge that it came after.
  return {hn::Or(edges, lookUp(own, twists)),
          reverseBytes(hn::Or(edges, rotateBytes<3>(lookUp(other, twists))))};
}

HWY_INLINE Ring middleSlice(Words colours) {
  return {lookUp(kEdgeCodes, colours), reverseBytes(lookUp(kFlippedEdgeCodes, colours))};
}

using Flags = hn::Mask<decltype(kWords)>;

/// A layer's least rotation, and whether it takes an odd number of quarter turns, or any number.
struct Necklace {
  Words least;
  Flags odd;
  Flags uniform;
};

HWY_INLINE Necklace leastRotation(Words ring) {
  const Words even = hn::Min(ring, rotateBytes<2>(ring));
  const Words odd = hn::Min(rotateBytes<1>(ring), rotateBytes<3>(ring));
  const Words least = hn::Min(even, odd);
  return {least, hn::Eq(least, odd), hn::Eq(even, odd)};
}

struct KeyHalves {
  Words low;
  Words high;
};

/// The least image under turns of U and D, the exchange of the two, and a half turn of the cube.
HWY_INLINE KeyHalves leastUnderTurns(Words upper, Words lower, Words middle, Flags odd) {
  const Necklace up = leastRotation(upper);
  const Necklace down = leastRotation(lower);
  middle = hn::Min(middle, rotateBytes<2>(middle));
  // Each quarter turn changes the parity, so a uniform layer can make it even unseen.
  odd = hn::AndNot(hn::Or(up.uniform, down.uniform), hn::Xor(odd, hn::Xor(up.odd, down.odd)));
  // A layer leaves two bits of each byte free. The slice's three go there, the second of them
  // twice, which leaves room to add the parity.
  const Words spare = hn::Set(kWords, 0xc0c0c0c0);
  const Words high = hn::OrAnd(hn::Max(up.least, down.least), hn::ShiftLeft<5>(middle), spare);
  return {hn::OrAnd(hn::Min(up.least, down.least), hn::ShiftLeft<6>(middle), spare),
          hn::IfThenElse(odd, hn::Xor(high, hn::Set(kWords, 0x40)), high)};
}

HWY_INLINE KeyHalves lesser(const KeyHalves& a, const KeyHalves& b) {
  const Words high = hn::Min(a.high, b.high);
  const Words never = hn::Set(kWords, ~0U);
  return {hn::Min(hn::IfThenElse(hn::Eq(a.high, high), a.low, never),
                  hn::IfThenElse(hn::Eq(b.high, high), b.low, never)),
          high};
}

/// The same, and under a quarter turn of the cube, which exchanges the two side colours.
HWY_INLINE KeyHalves leastUnderRotations(Words up, Words down, Words middle, Flags odd) {
  const Words layerSwap = hn::Set(kWords, 0x01010101U * (kEdgeColourSwap | kCornerColourSwap));
  const Words sliceSwap = hn::Set(kWords, 0x01010101U * kEdgeColourSwap);
  return lesser(leastUnderTurns(up, down, middle, odd),
                leastUnderTurns(hn::Xor(up, layerSwap), hn::Xor(down, layerSwap),
                                rotateBytes<1>(hn::Xor(middle, sliceSwap)), odd));
}

/// A key as two words, which is how vectors store it. On every machine it is `high << 32 | low`.
struct alignas(8) PackedKey {
  std::uint32_t low;
  std::uint32_t high;

  [[nodiscard]] std::uint64_t value() const { return std::uint64_t{high} << 32 | low; }
};

/// The keys of kWordsPerVector painted cubes.
HWY_INLINE void findKeys(const Colours* colours, PackedKey* keys) {
  Words upper;
  Words lower;
  Words slice;
  Words parity;
  hn::LoadInterleaved4(kWords, reinterpret_cast<const std::uint32_t*>(colours), upper, lower, slice,
                       parity);
  const Flags odd = hn::TestBit(parity, hn::Set(kWords, 1));
  const Ring up = outerLayer(upper, kCornerCodes, kMirroredCornerCodes);
  const Ring down = outerLayer(lower, kMirroredCornerCodes, kCornerCodes);
  const Ring middle = middleSlice(slice);
  const KeyHalves key =
      lesser(leastUnderRotations(up.plain, down.plain, middle.plain, odd),
             leastUnderRotations(up.mirrored, down.mirrored, middle.mirrored, odd));
  hn::StoreInterleaved2(key.low, key.high, kWords, reinterpret_cast<std::uint32_t*>(keys));
}

}  // namespace cubestar::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

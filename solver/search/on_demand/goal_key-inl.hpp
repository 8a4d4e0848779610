// From cubes to the keys of a goal's table, a vector of them at a time.
//
// As in the joint database, a move on one axis is free, so that one probe answers for all the steps
// of that axis. With the axis upright the U and D layers turn on their own, and the least rotation
// of each stands for all four. A key need not tell every two cubes apart: cubes that share one
// only pass a filter more often.
#if defined(CUBESTAR_GOAL_KEY_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CUBESTAR_GOAL_KEY_INL
#undef CUBESTAR_GOAL_KEY_INL
#else
#define CUBESTAR_GOAL_KEY_INL
#endif

#include "common/pdb/joint_key-inl.hpp"
#include "solver/search/on_demand/branches.hpp"

HWY_BEFORE_NAMESPACE();
namespace cubestar::HWY_NAMESPACE {

/// A repainted cube, taken apart so that each of its children costs a few shuffles.
class PaintedParent {
 public:
  HWY_INLINE PaintedParent(const Cube& cube, const Pattern& pattern) {
    alignas(32) Cube painted;
    multiply(pattern.palette(), cube, painted);
    const Bytes nibble = hn::Set(kBytes, 15);
    const Bytes edges = repeated(painted.cubies.data());
    const Bytes corners = repeated(&painted.cubies[kCornerRow]);
    const Bytes cornerPieces = hn::And(corners, nibble);
    edgeBits_ =
        hn::TableLookupBytes(repeated(pattern.visibleBits().data()), hn::And(edges, nibble));
    edges_ = edges;
    twistBits_ = highHalves(
        hn::TableLookupBytes(repeated(&pattern.visibleBits()[kCornerRow]), cornerPieces));
    twists_ = highHalves(corners);
    cornerCodes_ = hn::TableLookupBytes(repeated(kPieceCodes.data()), cornerPieces);
  }

  /// Writes `count` branches' children, each with its next axis upright, and may overwrite three
  /// more. Byte i is a code for edge place i and corner place i together.
  HWY_INLINE void paint(const Branches& branches, int first, int count, Colours* out) const {
    const std::size_t offset = first * sizeof(Colours);
    for (std::size_t i = 0; i < count * sizeof(Colours); i += kBytesPerVector) {
      const auto load = [&](const std::vector<std::uint8_t>& rows)
                            HWY_ATTR { return hn::LoadU(kBytes, &rows[offset + i]); };
      const Bytes edgeFrom = load(branches.edgeSources);
      const Bytes cornerFrom = load(branches.cornerSources);
      const Bytes edges =
          hn::And(hn::Xor(hn::TableLookupBytes(edges_, edgeFrom), load(branches.flips)),
                  hn::TableLookupBytes(edgeBits_, edgeFrom));
      const Bytes twists =
          hn::And(hn::Add(hn::TableLookupBytes(twists_, cornerFrom), load(branches.twists)),
                  hn::TableLookupBytes(twistBits_, cornerFrom));
      const Bytes corners = hn::Add(hn::TableLookupBytes(cornerCodes_, cornerFrom),
                                    hn::TableLookupBytes(repeated(kTwistCodes.data()), twists));
      hn::StoreU(hn::Add(edges, corners), kBytes, reinterpret_cast<std::uint8_t*>(out) + i);
    }
  }

 private:
  // An edge takes the low five bits of a code, and a corner's piece the high three. Its twist,
  // which counts modulo 3, adds a number that seldom makes two places look alike.
  alignas(16) static constexpr ByteTable kPieceCodes = {0, 32, 64, 96, 128, 160, 192, 224};
  alignas(16) static constexpr ByteTable kTwistCodes = {0, 76, 184, 0, 76};

  static HWY_INLINE Bytes highHalves(Bytes bytes) {
    return hn::BitCast(kBytes, highNibbles(hn::BitCast(kWords, bytes)));
  }

  Bytes edges_;
  Bytes edgeBits_;
  Bytes cornerCodes_;
  Bytes twists_;
  Bytes twistBits_;
};

/// The keys of kWordsPerVector children.
HWY_INLINE void findGoalKeys(const Colours* colours, PackedKey* keys) {
  Words upper;
  Words lower;
  Words slice;
  Words axis;
  hn::LoadInterleaved4(kWords, reinterpret_cast<const std::uint32_t*>(colours), upper, lower, slice,
                       axis);
  Words mixed = hn::Mul(hn::Add(slice, axis), hn::Set(kWords, 0x9e3779b1U));
  mixed = hn::Xor(mixed, hn::ShiftRight<15>(mixed));
  hn::StoreInterleaved2(hn::Xor(leastRotation(upper).least, mixed),
                        hn::Add(leastRotation(lower).least, mixed), kWords,
                        reinterpret_cast<std::uint32_t*>(keys));
}

}  // namespace cubestar::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

// A batch of reads from one level of the joint database: asked for now, and answered later, when
// their words have arrived.
#if defined(CUBESTAR_PROBES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CUBESTAR_PROBES_INL
#undef CUBESTAR_PROBES_INL
#else
#define CUBESTAR_PROBES_INL
#endif

#include "common/pdb/joint_database.hpp"
#include "common/pdb/joint_key-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace cubestar::HWY_NAMESPACE {

template <int Capacity>
class Probes {
 public:
  /// Where the caller paints the cube of probe `i`.
  Colours* colours(int i) { return &colours_[i]; }

  /// Finds the words of the first `count` cubes, and starts to fetch them.
  HWY_INLINE void issue(int count, const JointDatabase& joint, const JointLevel& sharedLevel) {
    const JointLevel level = sharedLevel;  // A copy stays in registers.
    const std::uint64_t* words = joint.words();
    for (int i = 0; i < count; i += kWordsPerVector) findKeys(&colours_[i], &keys_[i]);
    for (int i = 0; i < count; ++i) {
      const JointLevel::Slot slot = level.slotOf(keys_[i].value());
      __builtin_prefetch(words + slot.word, 0, 2);
      words_[i] = words + slot.word;
      tags_[i] = slot.tag;
    }
  }

  [[nodiscard]] HWY_INLINE bool admits(int i, const JointLevel& level) const {
    return level.admits(*words_[i], tags_[i]);
  }

  [[nodiscard]] HWY_INLINE std::uint8_t bound(int i, const JointLevel& level) const {
    return level.bound(*words_[i], tags_[i]);
  }

 private:
  static constexpr int kPadded = Capacity + kWordsPerVector;

  alignas(64) std::array<Colours, kPadded> colours_{};
  alignas(64) std::array<PackedKey, kPadded> keys_;
  std::array<const std::uint64_t*, Capacity> words_;
  std::array<std::uint16_t, Capacity> tags_;
};

}  // namespace cubestar::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

// A batch of reads from one level of a pattern database: asked for now, and answered later, when
// their words have arrived.
#if defined(CUBESTAR_PROBES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CUBESTAR_PROBES_INL
#undef CUBESTAR_PROBES_INL
#else
#define CUBESTAR_PROBES_INL
#endif

#include "common/pdb/filter_level.hpp"
#include "common/pdb/joint_key-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace cubestar::HWY_NAMESPACE {

/// `FindKeys` turns a vector's worth of painted cubes into keys, as `findKeys` does.
template <int Capacity, auto FindKeys>
class Probes {
 public:
  /// Where the caller paints the cube of probe `i`.
  Colours* colours(int i) { return &colours_[i]; }

  /// Finds the words of the first `count` cubes, and starts to fetch them.
  HWY_INLINE void issue(int count, const std::uint64_t* words, const FilterLevel& sharedLevel) {
    const FilterLevel level = sharedLevel;  // A copy stays in registers.
    for (int i = 0; i < count; i += kWordsPerVector) FindKeys(&colours_[i], &keys_[i]);
    for (int i = 0; i < count; ++i) {
      const FilterLevel::Slot slot = level.slotOf(keys_[i].value());
      __builtin_prefetch(words + slot.word, 0, 2);
      words_[i] = words + slot.word;
      tags_[i] = slot.tag;
    }
#ifdef __wasm__
    // WebAssembly has no prefetch, but reads that stand close together wait for memory together.
    for (int i = 0; i < count; ++i) *static_cast<const volatile std::uint64_t*>(words_[i]);
#endif
  }

  [[nodiscard]] HWY_INLINE bool admits(int i, const FilterLevel& level) const {
    return level.admits(*words_[i], tags_[i]);
  }

  [[nodiscard]] HWY_INLINE std::uint8_t bound(int i, const FilterLevel& level) const {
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

// Fills the tables of both phases. The writes are gathered in batches and prefetched. One thread
// makes them, always in the same order, so the bytes are always the same.
#include <algorithm>
#include <bit>

#include "common/simd/instruction_set.hpp"
#include "common/simd/targets.hpp"
#include "solver/search/two_phase/tables.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solver/search/two_phase/generate.cpp"
#include <hwy/foreach_target.h>

#include "solver/search/two_phase/coset-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace cubestar::HWY_NAMESPACE {
namespace {

using two_phase::PhaseOneLayout, two_phase::PhaseTwoLayout, two_phase::Phases,
    two_phase::Primitives, two_phase::PrimitiveSet;

constexpr std::size_t kWritesPerBatch = 256;

/// Goes outwards from the solved cube, a unit of cost at a time, for as long as the writer has
/// room.
template <class Writer>
void searchBreadthFirst(Writer writer, const Primitives& primitives, const std::stop_token& stop) {
  std::vector<std::vector<typename Writer::Key>> keysAt;  // By distance.
  std::vector<typename Writer::Write> writes = {writer.first()};
  for (int distance = 0; writer.begin(distance); ++distance) {
    keysAt.emplace_back();
    const auto flush = [&] {
      for (const auto& write : writes) {
        if (writer.make(write) && !writer.isLast()) keysAt[distance].push_back(write.key);
      }
      writes.clear();
      if (stop.stop_requested()) throw StoppedError("stopped");
    };
    for (int from = 0; from < distance; ++from) {
      const PrimitiveSet fitting = primitives.costingAtLeast(distance - from) &
                                   ~primitives.costingAtLeast(distance - from + 1);
      for (std::size_t i = 0; fitting != 0 && i < keysAt[from].size(); ++i) {
        const Cube cube = writer.cubeOf(keysAt[from][i]);
        for (PrimitiveSet left = fitting; left != 0; left &= left - 1) {
          const int primitive = std::countr_zero(left);
          writer.prepare(productOf(cube, primitives[primitive].cube), primitive, writes);
        }
        if (writes.size() >= kWritesPerBatch) flush();
      }
    }
    flush();
  }
}

class CosetWriter {
 public:
  using Key = std::uint32_t;
  struct Write {
    Key key;
    PrimitiveSet wayBack;
  };

  CosetWriter(const Phases& phases, const PhaseOneLayout& layout, std::span<std::byte> bytes)
      : keys_(phases.keys),
        layout_(layout),
        words_(reinterpret_cast<PhaseOneLayout::Entry*>(bytes.data())) {}

  /// Goes on to the next distance, if that is within the radius.
  bool begin(int distance) {
    distance_ = distance;
    return distance <= layout_.radius;
  }
  [[nodiscard]] bool isLast() const { return distance_ == layout_.radius; }
  [[nodiscard]] Write first() const { return {keys_.keyOf(cosetOf(Cube())).value, 0}; }
  [[nodiscard]] Cube cubeOf(Key key) const { return keys_.cubeOf(key); }

  /// Adds the writes for a cube that `primitive` has led to.
  HWY_INLINE void prepare(const Cube& cube, int primitive, std::vector<Write>& writes) const {
    const two_phase::Coset coset = cosetOf(cube);
    for (std::uint32_t left = keys_.symmetriesFor(coset); left != 0; left &= left - 1) {
      const two_phase::CosetKey key = keys_.keyOf(coset, std::countr_zero(left));
      __builtin_prefetch(words_ + layout_.homeOf(key.value));
      __builtin_prefetch(words_ + layout_.filterWordOf(key.value));
      writes.push_back(
          {key.value, PrimitiveSet{1} << keys_.imageOfInverse(primitive, key.symmetry)});
    }
  }

  /// Returns whether the key is new.
  HWY_INLINE bool make(const Write& write) {
    const std::uint32_t slot = layout_.slotOf(write.key, words_);
    if (words_[slot] != 0) {
      if (PhaseOneLayout::distanceOf(words_[slot]) == distance_) words_[slot] |= write.wayBack;
      return false;
    }
    // A crowded table would be slow, so it goes without some of the farthest cosets instead.
    if (entries_ > layout_.slots / 8 * 7 || slot + 1 == layout_.words()) return false;
    ++entries_;
    words_[slot] = PhaseOneLayout::entryOf(write.key, distance_) | write.wayBack;
    words_[layout_.filterWordOf(write.key)] |= std::uint64_t{1} << write.key % 64;
    return true;
  }

 private:
  const two_phase::CosetKeys& keys_;
  PhaseOneLayout layout_;
  PhaseOneLayout::Entry* words_;
  int distance_ = 0;
  std::uint32_t entries_ = 0;
};

/// A cube whose cell is taken counts as known, so a few of those beyond it are missed.
class MemberWriter {
 public:
  using Key = Cube;
  struct Write {
    Key key;
    std::uint32_t cell;
  };

  MemberWriter(const Phases& phases, const PhaseTwoLayout& layout, std::span<std::byte> bytes)
      : phases_(phases), layout_(layout), cells_(reinterpret_cast<std::uint8_t*>(bytes.data())) {}

  bool begin(int distance) {
    if (isLast() || distance > two_phase::kGreatestRadius) return false;
    // The table grows no faster than the number of sequences does.
    const Primitives& primitives = phases_.phaseTwo;
    const double growth =
        primitives.sequencesWithin(distance + 1) / primitives.sequencesWithin(distance);
    mostBeforeLast_ = static_cast<std::uint32_t>(layout_.size / (growth * kCellsPerEntry));
    cells_[0] = static_cast<std::uint8_t>(distance);
    mark_ = PhaseTwoLayout::markFor(distance);
    return true;
  }
  /// Whether it is clear by now that another level would not fit.
  [[nodiscard]] bool isLast() const { return entries_ > mostBeforeLast_; }
  [[nodiscard]] Write first() const { return {Cube(), layout_.cellOf(Cube())}; }
  static const Cube& cubeOf(const Key& key) { return key; }

  HWY_INLINE void prepare(const Cube& cube, int /*primitive*/, std::vector<Write>& writes) const {
    for (std::uint32_t left = phases_.corners.symmetriesFor(cube); left != 0; left &= left - 1) {
      const Cube image = renamed(cube, phases_.corners.renaming(std::countr_zero(left)));
      writes.push_back({image, layout_.cellOf(image)});
      __builtin_prefetch(cells_ + writes.back().cell);
    }
  }

  HWY_INLINE bool make(const Write& write) {
    const bool isNew = cells_[write.cell] == 0;
    cells_[write.cell] = std::max(cells_[write.cell], mark_);
    entries_ += static_cast<int>(isNew);
    return isNew;
  }

 private:
  static constexpr int kCellsPerEntry = 6;

  const Phases& phases_;
  PhaseTwoLayout layout_;
  std::uint8_t* cells_;
  std::uint8_t mark_ = 0;
  std::uint32_t mostBeforeLast_ = 0;
  std::uint32_t entries_ = 0;
};

}  // namespace

void generateCosets(const Phases& phases, const PhaseOneLayout& layout, std::span<std::byte> bytes,
                    const std::stop_token& stop) {
  searchBreadthFirst(CosetWriter(phases, layout, bytes), phases.phaseOne, stop);
}

void generateMembers(const Phases& phases, const PhaseTwoLayout& layout, std::span<std::byte> bytes,
                     const std::stop_token& stop) {
  searchBreadthFirst(MemberWriter(phases, layout, bytes), phases.phaseTwo, stop);
}

}  // namespace cubestar::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cubestar::two_phase {

void generate(const Phases& phases, const PhaseOneLayout& layout, std::span<std::byte> bytes,
              const std::stop_token& stop) {
  CUBESTAR_COMPILED_FOR(chosenInstructionSet(), generateCosets)(phases, layout, bytes, stop);
}

void generate(const Phases& phases, const PhaseTwoLayout& layout, std::span<std::byte> bytes,
              const std::stop_token& stop) {
  CUBESTAR_COMPILED_FOR(chosenInstructionSet(), generateMembers)(phases, layout, bytes, stop);
}

}  // namespace cubestar::two_phase
#endif

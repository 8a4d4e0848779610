#include "common/pdb/joint_database.hpp"

#include "common/simd/targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "common/pdb/joint_database.cpp"
#include <hwy/foreach_target.h>

#include "common/pdb/joint_key-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace cubestar::HWY_NAMESPACE {

std::array<std::uint64_t, kAxisCount> keysOnEachAxis(const Cube& cube) {
  const Cube noted = withParity(cube);
  std::array<Colours, kWordsPerVector> colours{};
  for (const Axis axis : kAxes) {
    Canvas(noted, frameOf(axis)).paint<1>(plainPalettes(axis), &colours[indexOf(axis)]);
  }
  std::array<PackedKey, kWordsPerVector> keys{};
  findKeys(colours.data(), keys.data());
  return {keys[0].value(), keys[1].value(), keys[2].value()};
}

}  // namespace cubestar::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cubestar {

std::array<std::uint64_t, kAxisCount> jointKeysOf(const Cube& cube, InstructionSet set) {
  return CUBESTAR_COMPILED_FOR(set, keysOnEachAxis)(cube);
}

JointDatabase::JointDatabase(const Layout& layout, std::span<const std::byte> data,
                             InstructionSet set)
    : levels_(levelsOf(layout)),
      words_(reinterpret_cast<const std::uint64_t*>(data.data())),
      instructionSet_(set) {}

bool JointDatabase::admits(std::uint64_t key, int distance) const {
  if (distance > depth()) return true;
  const JointLevel::Slot slot = levels_[distance].slotOf(key);
  return levels_[distance].admits(words_[slot.word], slot.tag);
}

int JointDatabase::boundAfterFirstMove(const Cube& cube) const {
  const auto keys = jointKeysOf(cube, instructionSet_);
  int distance = 0;
  while (std::ranges::none_of(keys, [&](std::uint64_t key) { return admits(key, distance); })) {
    ++distance;
  }
  return distance;
}

}  // namespace cubestar
#endif

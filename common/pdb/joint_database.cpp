#include "common/pdb/joint_database.hpp"

#include <cstring>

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

JointDatabase::JointDatabase(std::span<const std::byte> data, InstructionSet set)
    : words_(reinterpret_cast<const std::uint64_t*>(data.data())), instructionSet_(set) {
  constexpr std::uint32_t kGreatestDepth = 250;  // A bound is a byte.
  LevelTable table{};
  std::memcpy(table.data(), data.data(), std::min(data.size(), sizeof table));
  std::uint64_t firstWord = sizeof table / sizeof(std::uint64_t);
  for (const LevelShape& shape : table) {
    const int nearer = static_cast<int>(levelNumbers_.size()) - 1;
    if (shape.words == 0 || shape.words > data.size() || shape.distance > kGreatestDepth ||
        shape.distance < levelNumbers_.size() || shape.bitsPerKey == 0 ||
        shape.bitsPerKey > FilterLevel::kMostBitsPerKey) {
      break;
    }
    levelNumbers_.resize(shape.distance + 1, static_cast<std::uint8_t>(levels_.size()));
    levels_.emplace_back(shape.distance, nearer, firstWord, shape.words, shape.bitsPerKey);
    firstWord += shape.words;
  }
  if (levels_.empty() || firstWord * sizeof(std::uint64_t) != data.size()) {
    throw DatabaseError("the joint database has a damaged table of levels");
  }
}

bool JointDatabase::admits(std::uint64_t key, int distance) const {
  if (distance > depth()) return true;
  const FilterLevel& level = levelFor(distance);
  const FilterLevel::Slot slot = level.slotOf(key);
  return level.admits(words_[slot.word], slot.tag);
}

int JointDatabase::boundAfterFirstMove(const Cube& cube) const {
  const auto keys = jointKeysOf(cube, instructionSet_);
  int distance = 0;
  while (std::ranges::none_of(keys, [&](std::uint64_t key) { return admits(key, distance); })) {
    distance = levelFor(distance).distance() + 1;
  }
  return distance;
}

void JointDatabase::requireNearKeys(Metric metric) const {
  for (int first = 0; first < kMoveCount; ++first) {
    Cube cube;
    for (int moves = 1; moves <= kTestedMoves; ++moves) {
      // Quarter turns, which cost the least in every metric, of faces that vary with `first`.
      const Face face = kFaces[(first + moves * (1 + first / kFaceCount)) % kFaceCount];
      cube = cube * Cube(Move{face, static_cast<std::uint8_t>(first % 4 < 2 ? 1 : 3)});
      for (const std::uint64_t key : jointKeysOf(cube, instructionSet_)) {
        if (admits(key, moves * metric.quarterCost())) continue;
        throw DatabaseError("the joint database lacks positions that it must hold");
      }
    }
  }
}

}  // namespace cubestar
#endif

// All arithmetic here is in integers, so that every machine generates the same bytes.
#include "pdb_gen/level_plan.hpp"

#include <algorithm>

namespace cubestar {
namespace {

using Keys = std::vector<std::uint64_t>;

// Room is measured in sixteenths of a bit for each key.
constexpr std::uint64_t kBit = 16;
constexpr std::uint64_t kAmpleRoom = 14 * kBit;  // More would save a lower level few probes.

/// Weights make many thin levels. A filter is worth its room only if it has a third of the keys of
/// the next one, or fewer. Returns -1 if no distance has.
int levelBelow(const Keys& keys, int distance) {
  int below = distance - 1;
  while (below >= 0 && 3 * keys[below] > keys[distance]) --below;
  return below;
}

/// With less room than this at the top, one level fewer does as well and is built far sooner. The
/// less that a level adds to the one below, the more room it must have.
std::uint64_t leastRoomAt(const Keys& keys, int depth) {
  return std::clamp(17 * kBit * keys[depth - 1] / keys[depth], 11 * kBit / 8, 2 * kBit);
}

/// The levels when the top one has `room`. Each below has four times as much for each key, up to
/// ample; or down to twice as much, if it has so many keys that it would starve the top one.
std::vector<LevelShape> levelsWith(const Keys& keys, int depth, std::uint64_t room) {
  constexpr std::uint64_t kLeastWords = 8;
  std::vector<LevelShape> levels;
  for (int distance = depth; distance >= 0;) {
    levels.insert(levels.begin(), {static_cast<std::uint32_t>(distance), 0,
                                   keys[distance] * room / (64 * kBit) + kLeastWords});
    const std::uint64_t keysAbove = keys[distance];
    distance = levelBelow(keys, distance);
    const std::uint64_t growth = keysAbove / keys[std::max(distance, 0)];
    room = std::min(std::clamp<std::uint64_t>(growth / 2, 2, 4) * room, kAmpleRoom);
  }
  return levels;
}

std::uint64_t wordsOf(const std::vector<LevelShape>& levels) {
  std::uint64_t words = 0;
  for (const LevelShape& level : levels) words += level.words;
  return words;
}

}  // namespace

std::vector<LevelShape> planLevels(const Keys& keysWithin, std::uint64_t bytes) {
  const std::uint64_t words = (bytes - sizeof(LevelTable)) / sizeof(std::uint64_t);
  const auto fits = [&](int depth, std::uint64_t room) {
    return wordsOf(levelsWith(keysWithin, depth, room)) <= words;
  };
  int depth = static_cast<int>(keysWithin.size()) - 1;
  while (depth > 0 && !fits(depth, leastRoomAt(keysWithin, depth))) --depth;
  std::uint64_t room = kAmpleRoom;
  while (room > 1 && !fits(depth, room)) --room;

  std::vector<LevelShape> levels = levelsWith(keysWithin, depth, room);
  levels.back().words += words - wordsOf(levels);
  for (LevelShape& level : levels) {
    level.bitsPerKey = FilterLevel::bestBitsPerKey(level.words, keysWithin[level.distance]);
  }
  return levels;
}

}  // namespace cubestar

#include "solver/search/question/target.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <map>

#include "common/notation/stickers.hpp"

namespace cubestar {
namespace {

constexpr std::size_t kMostLooks = 100'000;
constexpr char kHidden = '-';

void requireFewLooks(std::size_t count) {
  if (count <= kMostLooks) return;
  throw InputError(fmt::format(
      "there are over {} ways for this cube to look solved; show whole pieces, or give a --goal",
      kMostLooks));
}

/// The 96 ways in which half turns can arrange the corners.
std::vector<Cube> cornersOfHalfTurns() {
  std::vector<Cube> found = {Cube()};
  for (std::size_t i = 0; i < found.size(); ++i) {
    for (const Face face : kFaces) {
      const Cube next = found[i] * Cube(Move{face, 2});
      const auto hasItsCorners = [&](const Cube& cube) {
        return std::equal(&cube.cubies[kCornerRow], &cube.cubies[kCornerRow + kCornerCount],
                          &next.cubies[kCornerRow]);
      };
      if (std::ranges::none_of(found, hasItsCorners)) found.push_back(next);
    }
  }
  return found;
}

char letterOfFacelet(int facelet) { return letterOf(kFaces[facelet / kStickersPerFace]); }

}  // namespace

std::bitset<54> blanksWhenSolved(const Position& position) {
  std::bitset<54> blanks;
  if (position.blanks.none()) return blanks;
  for (const int row : kRows) {
    for (int place = 0; place < placesIn(row); ++place) {
      const Cubie cubie = unpackCubie(position.cube.cubies[row + place]);
      for (int k = 0; k < sidesIn(row); ++k) {
        blanks[faceletOf(row, cubie.piece, (k + cubie.orientation) % sidesIn(row))] =
            position.blanks[faceletOf(row, place, k)];
      }
    }
  }
  return blanks;
}

Target::Target(const Goal& goal)
    : pattern_(goal.isPosition() ? Pattern() : Pattern(goal.mask())), coarsePattern_(pattern_) {
  if (goal != Goal::named("htr")) {
    keepOneOfEachLook({goal.position()});
    return;
  }
  // Half turns leave a sixth of the corner orders that the mask allows, so corners are told apart.
  Goal::Mask mask = goal.mask();
  for (int i = 0; i < 3 * kCornerCount; ++i) {
    const int facelet = faceletOf(kCornerRow, i / 3, i % 3);
    mask[facelet] = letterOfFacelet(facelet);
  }
  pattern_ = Pattern(mask);
  keepOneOfEachLook(cornersOfHalfTurns());
}

Target::Target(const std::bitset<54>& blanks) {
  Goal::Mask mask{};
  for (int i = 0; i < kStickerCount; ++i) mask[i] = blanks[i] ? kHidden : letterOfFacelet(i);
  coarsePattern_ = pattern_ = Pattern(mask);
  const auto looksSolved = [&](int row, int place, Cubie cubie) {
    for (int k = 0; k < sidesIn(row); ++k) {
      const char shown = mask[faceletOf(row, cubie.piece, (k + cubie.orientation) % sidesIn(row))];
      if (shown != kHidden && shown != letterOfFacelet(faceletOf(row, place, k))) return false;
    }
    return true;
  };
  keepOneOfEachLook(assemblies(looksSolved, pattern_, kMostLooks));
}

void Target::keepOneOfEachLook(const std::vector<Cube>& cubes) {
  requireFewLooks(cubes.size());
  std::map<Look, Cube> byLook;
  for (const Cube& cube : cubes) byLook.try_emplace(pattern_.paint(cube), cube);
  cubes_.clear();
  looks_.clear();
  for (const auto& [look, cube] : byLook) {
    looks_.push_back(look);
    cubes_.push_back(cube);
  }
}

Target Target::shortOf(std::span<const Cube> lastMoves) const {
  requireFewLooks(cubes_.size() * lastMoves.size());
  std::vector<Cube> cubes;
  for (const Cube& last : lastMoves) {
    for (const Cube& cube : cubes_) cubes.push_back(cube * last.inverse());
  }
  Target wider = *this;
  wider.keepOneOfEachLook(cubes);
  return wider;
}

bool Target::holds(const Cube& cube) const {
  return std::ranges::binary_search(looks_, pattern_.paint(cube));
}

std::vector<Cube> Target::positions() const {
  std::vector<Cube> positions;
  for (const Look& look : looks_) {
    const auto hasTheLook = [&](int row, int place, Cubie cubie) {
      return pattern_.paint(row, cubie) == look[row + place];
    };
    std::ranges::copy_if(assemblies(hasTheLook, Pattern(), std::numeric_limits<int>::max()),
                         std::back_inserter(positions), isSolvable);
  }
  return positions;
}

bool Target::isKeptBy(const Symmetry& motion) const {
  return pattern_.hidesAllOf(pattern_, motion) &&
         std::ranges::all_of(cubes_, [&](const Cube& cube) { return holds(motion(cube)); });
}

}  // namespace cubestar

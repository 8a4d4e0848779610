#include "solver/search/question/pattern.hpp"

#include <algorithm>

#include "common/notation/stickers.hpp"

namespace cubestar {
namespace {

constexpr std::uint8_t kPieceBits = 15;
constexpr std::uint8_t kAllBits = 255;

/// The symbols that a cubie shows, in the order of its place's stickers.
std::array<char, 3> symbolsOf(const Goal::Mask& mask, int row, Cubie cubie) {
  std::array<char, 3> symbols{};
  for (int k = 0; k < sidesIn(row); ++k) {
    symbols[k] = mask[faceletOf(row, cubie.piece, (k + cubie.orientation) % sidesIn(row))];
  }
  return symbols;
}

Cubie firstLookalike(const Goal::Mask& mask, int row, int piece) {
  for (int i = 0;; ++i) {
    const Cubie cubie = {i / sidesIn(row), i % sidesIn(row)};
    if (symbolsOf(mask, row, cubie) == symbolsOf(mask, row, {piece, 0})) return cubie;
  }
}

/// Fills the places of one row of the cube, from `place` on, in every way.
struct RowAssembler {
  const Fits& fits;
  const Pattern& pattern;
  std::size_t most;
  int row;
  Cube cube = {};
  std::vector<Cube> found = {};

  void fill(int place, unsigned used) {
    if (place == placesIn(row)) {
      found.push_back(cube);
      return;
    }
    std::uint64_t looksTried = 0;
    for (int i = 0; i < placesIn(row) * sidesIn(row) && found.size() <= most; ++i) {
      const Cubie cubie = {i / sidesIn(row), i % sidesIn(row)};
      const std::uint64_t look = std::uint64_t{1} << pattern.paint(row, cubie);
      if ((used >> cubie.piece & 1) != 0 || (looksTried & look) != 0) continue;
      looksTried |= look;
      if (!fits(row, place, cubie)) continue;
      cube.cubies[row + place] = packCubie(cubie);
      fill(place + 1, used | 1U << cubie.piece);
    }
  }
};

}  // namespace

int faceletOf(int row, int place, int k) {
  return row == 0 ? stickerAt(kEdgeFaces[place], kEdgeFaces[place][k])
                  : stickerAt(kCornerFaces[place], kCornerFaces[place][k]);
}

Pattern::Pattern() { visibleBits_.fill(kAllBits); }

Pattern::Pattern(const Goal::Mask& mask) : Pattern() {
  for (const int row : kRows) {
    for (int piece = 0; piece < placesIn(row); ++piece) {
      palette_.cubies[row + piece] = packCubie(firstLookalike(mask, row, piece));
      if (symbolsOf(mask, row, {piece, 0}) == symbolsOf(mask, row, {piece, 1})) {
        visibleBits_[row + piece] = kPieceBits;
      }
    }
  }
}

std::uint8_t Pattern::paint(int row, Cubie cubie) const {
  Cubie seen = unpackCubie(palette_.cubies[row + cubie.piece]);
  seen.orientation = (seen.orientation + cubie.orientation) % sidesIn(row);
  return packCubie(seen) & visibleBits_[row + seen.piece];
}

Look Pattern::normalised(Look look) const {
  for (const int row : kRows) {
    for (int i = row; i < row + placesIn(row); ++i) {
      look[i] &= visibleBits_[row + (look[i] & kPieceBits)];
    }
  }
  return look;
}

Look Pattern::after(const Look& look, const Cube& then) const {
  Cube painted;
  painted.cubies = look;
  return normalised((painted * then).cubies);
}

bool Pattern::showsParity() const {
  return std::equal(&palette_.cubies[kCornerRow], palette_.cubies.data() + sizeof(Cube),
                    &Cube().cubies[kCornerRow]);
}

// Alike pieces may be exchanged and blank ones turned at will, but that the last flip, the last
// twist and the last exchange follow from the others.
double Pattern::groupOrder() const {
  double exchanges = 1;
  double turns = 1;
  for (const int row : kRows) {
    std::array<int, kEdgeCount> alike{};
    int blank = 0;
    for (int piece = 0; piece < placesIn(row); ++piece) {
      exchanges *= ++alike[palette_.cubies[row + piece] & kPieceBits];
      if (visibleBits_[row + piece] == kPieceBits && blank++ > 0) turns *= sidesIn(row);
    }
  }
  return std::max(exchanges / 2, 1.0) * turns;
}

bool Pattern::hidesAllOf(const Pattern& finer, const Symmetry& motion) const {
  Cube blanksTurned;
  for (std::size_t i = 0; i < sizeof(Cube); ++i) {
    if (finer.visibleBits_[i] == kPieceBits) blanksTurned.cubies[i] |= packCubie({0, 1});
  }
  const Look solved = paint(Cube());
  return paint(motion(finer.palette_)) == solved && paint(motion(blanksTurned)) == solved;
}

std::vector<Cube> assemblies(const Fits& fits, const Pattern& pattern, std::size_t most) {
  RowAssembler edges = {fits, pattern, most, 0};
  RowAssembler corners = {fits, pattern, most, kCornerRow};
  edges.fill(0, 0);
  corners.fill(0, 0);
  std::vector<Cube> cubes;
  for (std::size_t i = 0; i < edges.found.size() && cubes.size() <= most; ++i) {
    for (const Cube& each : corners.found) cubes.push_back(edges.found[i] * each);
  }
  return cubes;
}

}  // namespace cubestar

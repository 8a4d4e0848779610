#include "common/notation/stickers.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <bit>
#include <bitset>
#include <string>
#include <vector>

#include "common/cube/cube.hpp"
#include "common/notation/characters.hpp"

namespace cubestar {
namespace {

/// The edges or the corners, while they are matched with their places. `kPlaces` lists the places.
template <const auto& kPlaces>
class Pieces {
 public:
  static constexpr int kCount = kPlaces.size();
  static constexpr int kSides = kPlaces[0].size();
  static constexpr std::string_view kKind = kSides == 2 ? "edge" : "corner";

  explicit Pieces(const Stickers& stickers) {
    for (int place = 0; place < kCount; ++place) fits_[place] = fitting(coloursAt(place, stickers));
  }

  /// Gives each place a piece of its own that fits it, with that parity of the permutation and
  /// that sum of the orientations. Returns false if that cannot be done.
  bool arrange(int parity, int twist = 0) {
    return std::ranges::count(fits_, 0U) == 0 && arrangeFrom(0, 0, parity, twist);
  }
  [[nodiscard]] Cubie at(int place) const { return cubies_[place]; }

  static void paint(int place, Cubie cubie, Stickers& stickers) {
    for (int side = 0; side < kSides; ++side) {
      stickers[kStickers[place][side]] = kPlaces[cubie.piece][(side + cubie.orientation) % kSides];
    }
  }

  /// Throws if one place, or two, show what is wrong, or if the pieces do not go round.
  void refuseWrongPiece(const Stickers& stickers, const Symbols& symbols, const Source& source) {
    for (int place = 0; place < kCount; ++place) {
      const auto refuse = [&](std::string_view why) {
        std::string shown;
        for (const int sticker : kStickers[place]) shown += symbols[sticker];
        source.fail(symbols[kStickers[place][0]],
                    fmt::format("impossible cube: the {} at {} has the colours {}, {}", kKind,
                                nameOf(place), inQuotes(shown), why));
      };
      if (fits_[place] == 0) {
        auto mirrored = coloursAt(place, stickers);
        std::ranges::reverse(mirrored);
        refuse(fitting(mirrored) != 0 ? "the mirror image of a real corner"
                                      : fmt::format("which no {} has", kKind));
      }
      for (int other = 0; other < place; ++other) {
        if (std::has_single_bit(fits_[place]) && std::has_single_bit(fits_[other]) &&
            firstOf(fits_[place]).piece == firstOf(fits_[other]).piece) {
          refuse("as has that at " + nameOf(other));
        }
      }
    }
    if (!allowsParity(0) && !allowsParity(1)) {
      throw InputError(fmt::format("impossible cube: the stickers need some {} twice", kKind));
    }
  }

  bool allowsParity(int parity) {
    return arrange(parity) || arrange(parity, 1) || arrange(parity, kSides - 1);
  }

 private:
  using Colours = std::array<Face, kSides>;
  using Cubies = std::uint32_t;  // Bit `kSides * piece + orientation` stands for a cubie.

  static constexpr auto kStickers = [] {
    std::array<std::array<int, kSides>, kCount> stickers{};
    for (int i = 0; i < kCount * kSides; ++i) {
      stickers[i / kSides][i % kSides] =
          stickerAt(kPlaces[i / kSides], kPlaces[i / kSides][i % kSides]);
    }
    return stickers;
  }();

  /// For each side of a place and each colour, the cubies that show the colour there.
  static constexpr auto kShowing = [] {
    std::array<std::array<Cubies, kFaceCount + 1>, kSides> showing{};
    for (int side = 0; side < kSides; ++side) {
      for (int bit = 0; bit < kCount * kSides; ++bit) {
        showing[side][indexOf(kPlaces[bit / kSides][(side + bit) % kSides])] |= 1U << bit;
        showing[side][indexOf(kBlank)] |= 1U << bit;
      }
    }
    return showing;
  }();

  static Colours coloursAt(int place, const Stickers& stickers) {
    Colours colours{};
    for (int side = 0; side < kSides; ++side) colours[side] = stickers[kStickers[place][side]];
    return colours;
  }

  static Cubies fitting(const Colours& colours) {
    Cubies cubies = ~0U;
    for (int side = 0; side < kSides; ++side) cubies &= kShowing[side][indexOf(colours[side])];
    return cubies;
  }

  static Cubie firstOf(Cubies cubies) {
    return {std::countr_zero(cubies) / kSides, std::countr_zero(cubies) % kSides};
  }

  static std::string nameOf(int place) {
    std::string name;
    for (const Face face : kPlaces[place]) name += letterOf(face);
    return name;
  }

  /// Backtracking. `parity` and `twist` are what the places from `place` on must still add.
  bool arrangeFrom(int place, unsigned used, int parity, int twist) {
    if (place == kCount) return parity == 0 && twist == 0;
    const std::size_t state = (used * 2 + parity) * kSides + twist;
    if (deadEnds_[state]) return false;
    for (Cubies left = fits_[place]; left != 0; left &= left - 1) {
      const auto [piece, orientation] = cubies_[place] = firstOf(left);
      if ((used >> piece & 1) == 0 &&
          arrangeFrom(place + 1, used | 1U << piece, (parity + std::popcount(used >> piece)) % 2,
                      (twist + kSides - orientation) % kSides)) {
        return true;
      }
    }
    deadEnds_.set(state);
    return false;
  }

  std::array<Cubies, kCount> fits_{};
  std::array<Cubie, kCount> cubies_{};
  std::bitset<(2 * kSides) << kCount> deadEnds_;
};

using Edges = Pieces<kEdgeFaces>;
using Corners = Pieces<kCornerFaces>;

}  // namespace

std::optional<int> stickerInNet(int row, int column) {
  using enum Face;
  if (row / 3 != 1 && column / 3 != 1) return std::nullopt;
  const Face face = row / 3 == 1 ? std::array{L, F, R, B}[column / 3] : std::array{U, D}[row / 6];
  return kStickersPerFace * indexOf(face) + 3 * (row % 3) + column % 3;
}

Stickers stickersOf(const Cube& cube) {
  Stickers stickers{};
  for (const Face face : kFaces) stickers[centreOf(face)] = face;
  for (int i = 0; i < kEdgeCount; ++i) Edges::paint(i, edgeAt(cube, i), stickers);
  for (int i = 0; i < kCornerCount; ++i) Corners::paint(i, cornerAt(cube, i), stickers);
  return stickers;
}

std::optional<Cube> assemble(const Stickers& stickers) {
  Corners corners(stickers);
  for (const int parity : {0, 1}) {
    if (!corners.arrange(parity)) continue;
    Edges edges(stickers);
    if (!edges.arrange(parity)) continue;
    Cube cube;
    for (int i = 0; i < kEdgeCount; ++i) setEdge(cube, i, edges.at(i));
    for (int i = 0; i < kCornerCount; ++i) setCorner(cube, i, corners.at(i));
    return cube;
  }
  return std::nullopt;
}

void refuseStickers(const Stickers& stickers, const Symbols& symbols, const Source& source) {
  Edges edges(stickers);
  Corners corners(stickers);
  edges.refuseWrongPiece(stickers, symbols, source);
  corners.refuseWrongPiece(stickers, symbols, source);
  std::vector<std::string_view> causes;
  if (!edges.arrange(0) && !edges.arrange(1)) causes.emplace_back("an edge is flipped");
  if (!corners.arrange(0) && !corners.arrange(1)) causes.emplace_back("a corner is twisted");
  const auto bothAllow = [&](int parity) {
    return edges.allowsParity(parity) && corners.allowsParity(parity);
  };
  if (causes.empty() || (!bothAllow(0) && !bothAllow(1)))
    causes.emplace_back("two pieces are swapped");
  throw InputError(fmt::format("impossible cube: {}", fmt::join(causes, ", and ")));
}

}  // namespace cubestar

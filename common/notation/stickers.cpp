#include "common/notation/stickers.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <string>
#include <vector>

#include "common/cube/cube.hpp"

namespace cubestar {
namespace {

template <std::size_t Sides>
using Place = std::array<Face, Sides>;

template <std::size_t Sides, std::size_t Count>
void paint(Stickers& stickers, const std::array<Place<Sides>, Count>& places, int place,
           Cubie cubie) {
  for (std::size_t k = 0; k < Sides; ++k) {
    stickers[stickerAt(places[place], places[place][k])] =
        places[cubie.piece][(k + cubie.orientation) % Sides];
  }
}

template <std::size_t Sides, std::size_t Count>
std::optional<Cubie> identify(const std::array<Place<Sides>, Count>& places, Place<Sides> colours) {
  for (int orientation = 0; orientation < static_cast<int>(Sides); ++orientation) {
    const auto piece = std::ranges::find(places, colours);
    if (piece != places.end()) return Cubie{static_cast<int>(piece - places.begin()), orientation};
    std::rotate(colours.begin(), colours.end() - 1, colours.end());
  }
  return std::nullopt;
}

std::string nameOfPlace(std::span<const Face> place) {
  std::string name;
  for (const Face face : place) name += letterOf(face);
  return name;
}

/// The edges or the corners. Throws unless each is there once.
template <std::size_t Sides, std::size_t Count>
std::array<Cubie, Count> findPieces(const std::array<Place<Sides>, Count>& places,
                                    const WrittenStickers& stickers, const Source& source) {
  constexpr std::string_view kKind = Sides == 2 ? "edge" : "corner";
  std::array<Cubie, Count> cubies{};
  for (std::size_t i = 0; i < Count; ++i) {
    const Place<Sides>& place = places[i];
    Place<Sides> colours = place;
    for (Face& face : colours) face = stickers.colours[stickerAt(place, face)];
    const auto refuse = [&](std::string_view why) {
      std::string symbols;
      for (const Face colour : colours) symbols += stickers.symbols[indexOf(colour)];
      source.fail(stickers.offsets[stickerAt(place, place[0])],
                  fmt::format(R"(impossible cube: the {} at {} has the colours "{}", {})", kKind,
                              nameOfPlace(place), symbols, why));
    };

    const std::optional<Cubie> cubie = identify(places, colours);
    if (!cubie) {
      Place<Sides> mirrored = colours;
      std::ranges::reverse(mirrored);
      refuse(identify(places, mirrored) ? "the mirror image of a real corner"
                                        : fmt::format("which no {} has", kKind));
    }
    cubies[i] = *cubie;
    for (std::size_t j = 0; j < i; ++j) {
      if (cubies[j].piece == cubies[i].piece) refuse("as has that at " + nameOfPlace(places[j]));
    }
  }
  return cubies;
}

void checkSolvable(const Cube& cube) {
  std::vector<std::string_view> causes;
  if (totalFlip(cube) != 0) causes.emplace_back("an edge is flipped");
  if (totalTwist(cube) != 0) causes.emplace_back("a corner is twisted");
  if (cornerParity(cube) != edgeParity(cube)) causes.emplace_back("two pieces are swapped");
  if (!causes.empty()) {
    throw InputError(fmt::format("impossible cube: {}", fmt::join(causes, ", and ")));
  }
}

}  // namespace

int stickerAt(std::span<const Face> place, Face face) {
  using enum Face;
  constexpr std::array kAbove = {B, U, U, F, U, U};  // the neighbours of each face in the net
  constexpr std::array kRight = {R, B, R, R, F, L};
  const auto towards = [&](Face side) {
    return static_cast<int>(std::ranges::count(place, side) -
                            std::ranges::count(place, opposite(side)));
  };
  return centreOf(face) - 3 * towards(kAbove[indexOf(face)]) + towards(kRight[indexOf(face)]);
}

std::optional<int> stickerInNet(int row, int column) {
  using enum Face;
  if (row / 3 != 1 && column / 3 != 1) return std::nullopt;
  const Face face = row / 3 == 1 ? std::array{L, F, R, B}[column / 3] : std::array{U, D}[row / 6];
  return kStickersPerFace * indexOf(face) + 3 * (row % 3) + column % 3;
}

Stickers stickersOf(const Cube& cube) {
  Stickers stickers{};
  for (const Face face : kFaces) stickers[centreOf(face)] = face;
  for (int i = 0; i < kEdgeCount; ++i) paint(stickers, kEdgeFaces, i, edgeAt(cube, i));
  for (int i = 0; i < kCornerCount; ++i) paint(stickers, kCornerFaces, i, cornerAt(cube, i));
  return stickers;
}

Cube assemble(const WrittenStickers& stickers, const Source& source) {
  const auto edges = findPieces(kEdgeFaces, stickers, source);
  const auto corners = findPieces(kCornerFaces, stickers, source);
  Cube cube;
  for (int i = 0; i < kEdgeCount; ++i) setEdge(cube, i, edges[i]);
  for (int i = 0; i < kCornerCount; ++i) setCorner(cube, i, corners[i]);
  checkSolvable(cube);
  return cube;
}

}  // namespace cubestar

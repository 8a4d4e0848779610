// Cubes as the rows of an array of states.
#include <algorithm>

#include "common/cube/cube.hpp"
#include "common/notation/stickers.hpp"
#include "cubestar/batch.hpp"

namespace cubestar {
namespace {

/// Where each facelet, numbered in the order URFDLB, is written.
StickerRow placesIn(const FaceletOrder& order) {
  StickerRow places{};
  for (std::uint8_t place = 0; place < kStickerCount; ++place) places[order[place]] = place;
  return places;
}

}  // namespace

StickerRow coloursOf(const Cube& cube, const FaceletOrder& order) {
  const StickerRow places = placesIn(order);
  std::array<std::uint8_t, kFaceCount> colours{};
  for (const Face face : kFaces) {
    colours[indexOf(face)] = std::ranges::count_if(
        kFaces, [&](Face other) { return places[centreOf(other)] < places[centreOf(face)]; });
  }
  const Stickers stickers = stickersOf(cube);
  StickerRow row{};
  for (int i = 0; i < kStickerCount; ++i) row[places[i]] = colours[indexOf(stickers[i])];
  return row;
}

StickerRow stickerNumbersOf(const Cube& cube, const FaceletOrder& order) {
  const StickerRow places = placesIn(order);
  const Stickers stickers = stickersOf(cube);
  StickerRow row{};
  // The colours of a piece name the faces on which it belongs.
  const auto number = [&](const auto& faces) {
    auto home = faces;
    for (Face& face : home) face = stickers[stickerAt(faces, face)];
    for (std::size_t side = 0; side < faces.size(); ++side) {
      row[places[stickerAt(faces, faces[side])]] = places[stickerAt(home, home[side])];
    }
  };
  for (const Face face : kFaces) number(std::array{face});
  std::ranges::for_each(kEdgeFaces, number);
  std::ranges::for_each(kCornerFaces, number);
  return row;
}

}  // namespace cubestar

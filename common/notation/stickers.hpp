// The cube as 54 coloured stickers. Faces go in the order URFDLB, each row by row as in the net:
//
//        U
//     L  F  R  B
//        D
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <string_view>

#include "common/cube/move.hpp"
#include "common/notation/source.hpp"

namespace cubestar {

inline constexpr int kStickersPerFace = 9;
inline constexpr int kStickerCount = kFaceCount * kStickersPerFace;
inline constexpr int kNetRows = 9;
inline constexpr int kNetColumns = 12;

/// A colour is named by the face whose centre has it.
using Stickers = std::array<Face, kStickerCount>;
/// The colour of a sticker that is not shown.
inline constexpr Face kBlank{kFaceCount};

constexpr int centreOf(Face face) { return kStickersPerFace * indexOf(face) + 4; }

/// The sticker on `face` of the edge or corner that lies on the faces `place`.
constexpr int stickerAt(std::span<const Face> place, Face face) {
  using enum Face;
  constexpr std::array kAbove = {B, U, U, F, U, U};  // The neighbours of each face in the net.
  constexpr std::array kRight = {R, B, R, R, F, L};
  const auto towards = [&](Face side) {
    return static_cast<int>(std::ranges::count(place, side) -
                            std::ranges::count(place, opposite(side)));
  };
  return centreOf(face) - 3 * towards(kAbove[indexOf(face)]) + towards(kRight[indexOf(face)]);
}

/// The sticker that a cell of the net shows, if any.
std::optional<int> stickerInNet(int row, int column);

Stickers stickersOf(const Cube& cube);
/// A cube that moves can make and that has the stickers shown, if there is one.
std::optional<Cube> assemble(const Stickers& stickers);

/// The symbol that was written for each sticker, as a part of the source's text.
using Symbols = std::array<std::string_view, kStickerCount>;

/// Throws InputError with the reason why `assemble` found no cube.
[[noreturn]] void refuseStickers(const Stickers& stickers, const Symbols& symbols,
                                 const Source& source);

}  // namespace cubestar

// The cube as 54 coloured stickers. Faces go in the order URFDLB, each row by row as in the net:
//
//        U
//     L  F  R  B
//        D
#pragma once

#include <array>
#include <cstddef>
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

constexpr int centreOf(Face face) { return kStickersPerFace * indexOf(face) + 4; }

/// The sticker on `face` of the edge or corner that lies on the faces `place`.
int stickerAt(std::span<const Face> place, Face face);
/// The sticker that a cell of the net shows, if any.
std::optional<int> stickerInNet(int row, int column);

Stickers stickersOf(const Cube& cube);

/// Stickers as they were read, with what a message needs to point at them.
struct WrittenStickers {
  Stickers colours{};
  std::array<std::size_t, kStickerCount> offsets{};
  std::array<std::string_view, kFaceCount> symbols;
};

/// Throws InputError, with the cause, unless moves can make a cube that looks so.
Cube assemble(const WrittenStickers& stickers, const Source& source);

}  // namespace cubestar

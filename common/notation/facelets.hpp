// A cube written as its stickers, in any six symbols: 54 in a row, or a net.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "common/notation/stickers.hpp"
#include "cubestar/notation.hpp"

namespace cubestar {

/// The symbols of a text that should have `wanted`: its characters, or else its words.
std::vector<std::string_view> symbolsOf(std::string_view text, std::size_t wanted);

/// The symbols of a net, or of a row in that order. Throws InputError unless there are 54.
Symbols symbolsOf(const Source& source, const FaceletOrder& order);

constexpr bool isBlankSymbol(std::string_view symbol) { return symbol == "-" || symbol == "?"; }

/// A number for each sticker, which equal colours share.
using Colours = std::array<std::uint8_t, kStickerCount>;
inline constexpr std::uint8_t kNoColour = 255;  ///< That of a blank.

Colours coloursOf(const Symbols& symbols);
/// Names each colour by the face whose centre has it. One that no centre has becomes `kBlank`.
Stickers stickersOf(const Colours& colours);
/// The legal cube that has these colours and no blank, if there is one.
std::optional<Cube> wholeCubeOf(const Colours& colours);

/// Throws InputError, with the cause, unless moves can make a cube that looks so.
Position positionOf(const Symbols& symbols, const Source& source);

}  // namespace cubestar

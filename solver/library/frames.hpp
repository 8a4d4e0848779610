// What a drawing shows, whether it is then made of letters, coloured cells or SVG.
#pragma once

#include <array>
#include <bitset>
#include <string>
#include <vector>

#include "common/notation/stickers.hpp"

namespace cubestar {

inline constexpr char kBlankSymbol = '-';

/// One net. A face's letter stands for its colour: white on top and green in front.
struct Frame {
  std::array<char, kStickerCount> symbols;  ///< In the order of the facelets.
  std::string caption;                      ///< In ASCII. May be empty.
  std::bitset<kStickerCount> marked;
};

Frame frameOf(const Position& position);
Frame frameOf(const Goal& goal);

/// `first`, and then its stickers after each move, as the cube is then held. Throws InputError if
/// the moves are too many to draw.
std::vector<Frame> framesOf(Frame first, const Moves& moves);

/// Whether each sticker is blank, or matches its centre.
bool looksSolved(const Frame& frame);

/// The faces' colours come first, then grey for a blank, and then some for a mask's other symbols.
inline constexpr int kColourCount = 13;

/// The number of each sticker's colour.
std::array<int, kStickerCount> coloursOf(const Frame& frame);

}  // namespace cubestar

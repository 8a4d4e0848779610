// Tells the ways to write a cube apart. Face letters are moves too, so a position with a slip in it
// must still be known for a position: as moves it would be some other cube, and no error.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "cubestar/notation.hpp"

namespace cubestar {

/// Whether this parts facelets or pieces, as a space does. The lines that draw boxes do so too.
bool isPunctuation(char32_t code);
/// The runs of characters between spaces, punctuation, brackets and colons.
std::vector<std::string_view> wordsOf(std::string_view text);
/// Whether a move letter in the text has a count or a prime.
bool hasSuffix(std::string_view text);

/// The form of a text without margins: never `Auto`.
InputFormat formOf(std::string_view text);
/// Whether the whole text is 54 facelets, nine of each centre's. Then it has no margins, whatever
/// its symbols: they may be `#` or digits.
bool isBareFacelets(std::string_view text);
bool isBlankOrComment(std::string_view line);

/// Rows are counted from 0.
constexpr std::size_t widthOfNetRow(int row) { return row / 3 == 1 ? 12 : 3; }
/// Whether the line has `count` symbols, and no look of moves.
bool hasSymbols(std::string_view line, std::size_t count);
/// Whether the line is three symbols, indented.
bool opensNet(std::string_view line);
/// Whether the line counts as that row of a net, rightly filled or not, and is no comment or
/// border.
bool isNetRow(std::string_view line, int row);
/// Whether a text of several lines is a net, rightly filled or not.
bool isNet(std::string_view text);

}  // namespace cubestar

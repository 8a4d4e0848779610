// Tells the ways to write a cube apart. Face letters are moves too, so a position with a slip in it
// must still be known for a position: as moves it would be some other cube, and no error.
#pragma once

#include <cstddef>
#include <string_view>

#include "common/notation/input_format.hpp"
#include "common/notation/source.hpp"

namespace cubestar {

/// Parts facelets or pieces, as a space does.
inline constexpr std::string_view kPunctuation = ",;|/[]";

/// The next run of characters between spaces, punctuation and brackets; empty at the end.
std::string_view nextWord(std::string_view text, std::size_t offset);
/// The offset just after `word`, which is a part of `text`.
inline std::size_t endOf(std::string_view text, std::string_view word) {
  return static_cast<std::size_t>(word.data() - text.data()) + word.size();
}

/// The form of a text without margins: never `Auto`. Throws InputError if two fit equally.
InputFormat formOf(const Source& source);

/// Whether the whole text is sound facelets, unspaced or in nines. Then it has no margins, whatever
/// its symbols: they may be `#` or digits.
bool isBareFacelets(std::string_view text);
bool isBlankOrComment(std::string_view line);

/// Whether the line is three symbols, indented. `Facelets` needs no indent.
bool opensNet(std::string_view line, InputFormat format);
/// Whether the line counts as that row of an open net, rightly filled or not.
bool isNetRow(std::string_view line, int row);
/// Whether a text of several lines is a net, rightly filled or not.
bool isNet(std::string_view text, InputFormat format);
/// Whether a move letter in the text has a count or a prime.
bool hasSuffix(std::string_view text);

}  // namespace cubestar

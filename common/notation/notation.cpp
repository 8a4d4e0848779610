#include "common/notation/notation.hpp"

#include "common/cube/orientation.hpp"
#include "common/notation/characters.hpp"
#include "common/notation/facelets.hpp"
#include "common/notation/forms.hpp"
#include "common/notation/margins.hpp"
#include "common/notation/move_parser.hpp"
#include "common/notation/reid.hpp"

namespace cubestar {
namespace {

/// `(0f*)` or `(0q*)`: how the solution of the solved cube is printed.
bool isEmptySolution(std::string_view text) {
  return text.starts_with("(0f") || text.starts_with("(0q");
}

}  // namespace

Cube readCube(std::string_view text, InputFormat format) {
  Source source(text);
  if (isNet(text, format)) return readNet(source);
  const bool mayBeFacelets = format == InputFormat::Auto || format == InputFormat::Facelets;
  if (mayBeFacelets && isBareFacelets(text)) return readFacelets(source);

  blankMargins(source);
  if (nextWord(source.text(), 0).empty() && !isEmptySolution(trimmed(text))) {
    throw InputError("there is no cube in " + inQuotes(trimmed(text)));
  }
  switch (format == InputFormat::Auto ? formOf(source) : format) {
    case InputFormat::Facelets:
      return readFacelets(source);
    case InputFormat::Reid:
      return readReid(source);
    default:
      return Cube(faceTurnsOf(parseMoves(source), Held::AtEnd));
  }
}

Cube readCube(std::string_view text) { return readCube(text, InputFormat::Auto); }

Moves readMoves(std::string_view text) {
  Source source(text);
  blankMargins(source);
  return faceTurnsOf(parseMoves(source), Held::AtStart);
}

}  // namespace cubestar

#include "common/notation/notation.hpp"

#include <algorithm>

#include "common/cube/orientation.hpp"
#include "common/notation/characters.hpp"
#include "common/notation/corrections.hpp"
#include "common/notation/forms.hpp"
#include "common/notation/margins.hpp"
#include "common/notation/move_parser.hpp"
#include "common/notation/reid.hpp"

namespace cubestar {

InputFormat settleForm(Source& source, InputFormat format) {
  const std::string_view text = source.text();
  const bool mayBeFacelets = format == InputFormat::Auto || format == InputFormat::Facelets;
  if (mayBeFacelets && (isNet(text) || isBareFacelets(text))) return InputFormat::Facelets;

  // The solution of the solved cube is printed as its length alone: `(0f*)`.
  const bool emptySolution =
      trimmed(text).starts_with("(0") && isLower(characterAt(trimmed(text), 2).code);
  const std::string quoted(trimmed(text).substr(0, 100));
  blankMargins(source);
  if (text.find_first_of("URFDLB") == std::string_view::npos && wordsOf(text).empty() &&
      !emptySolution) {
    throw InputError("there is no cube in " + inQuotes(quoted));
  }
  return format == InputFormat::Auto ? formOf(text) : format;
}

Position readPosition(Source source, const Notation& notation) {
  const InputFormat form = settleForm(source, notation.format);
  if (form == InputFormat::Moves) return Cube(faceTurnsOf(parseMoves(source), Held::AtEnd));
  if (form == InputFormat::Reid) return readReid(source);
  const Symbols symbols = symbolsOf(source, notation.order);
  try {
    return positionOf(symbols, source);
  } catch (const InputError& error) {
    throw InputError(error.what() + adviceOn(symbols, isNet(source.text())
                                                          ? std::nullopt
                                                          : std::optional(notation.order)));
  }
}

Position readPosition(std::string_view text, const Notation& notation) {
  return readPosition(Source(text), notation);
}

Cube readCube(std::string_view text, const Notation& notation) {
  const Position position = readPosition(text, notation);
  if (position.blanks.any())
    throw InputError("a whole cube is needed here, but this one has blanks");
  return position.cube;
}

std::optional<Diagnosis> diagnose(std::string_view text, const Notation& notation) {
  std::optional<Diagnosis> diagnosis;
  try {
    Source source(text);
    if (settleForm(source, notation.format) != InputFormat::Facelets) return std::nullopt;
    const Symbols symbols = symbolsOf(source, notation.order);
    diagnosis.emplace().corrections = correctionsOf(symbols);
    for (const Face colour : stickersOf(coloursOf(symbols))) {
      diagnosis->facelets += colour == kBlank ? '-' : letterOf(colour);
    }
    positionOf(symbols, source);
    return std::nullopt;
  } catch (const InputError&) {
    return diagnosis;
  }
}

Moves readSolution(Source source, bool freeFirst, bool freeLast) {
  blankMargins(source);
  return parseMoves(source, {.first = freeFirst, .last = freeLast});
}

Moves readSolution(std::string_view text, bool freeFirst, bool freeLast) {
  return readSolution(Source(text), freeFirst, freeLast);
}

Moves readMoves(std::string_view text) { return faceTurnsOf(readSolution(text), Held::AtStart); }

Moves readNissSolution(Source source) {
  blankMargins(source);
  Moves solution;
  Moves onInverse;  // Each is named by the centres, whatever way its side holds the cube.
  Orientation held;
  for (const Move move : parseMoves(source, {.all = true})) {
    if (!move.free) {
      solution.push_back(move);
      continue;
    }
    if (move.layers != Layers::All)
      onInverse.push_back({held.faceAt(move.face), move.quarters, move.layers});
    held = held.after(move);
  }
  held = Orientation().after(solution);
  for (Move move : inverse(onInverse)) {
    move.face = held.placeOf(move.face);
    held = held.after(solution.emplace_back(withUsualFace(move)));
  }
  return solution;
}

Moves readNissSolution(std::string_view text) { return readNissSolution(Source(text)); }

MoveSet readMoveSet(std::string_view text) {
  Source source(text);
  for (std::size_t at = 0; at < text.size(); at += characterAt(text, at).bytes) {
    const auto [code, bytes] = characterAt(text, at);
    // Cubers write a subgroup as `<R, U>`.
    if (isOneOf(code, "<>{},\t") || code == U'\u27E8' || code == U'\u27E9')
      source.blank(at, at + bytes);
    if (isOneOf(code, "([:") || (isDigit(code) && code != '2') || text.substr(at, 2) == "22")
      source.fail(at, "a set of moves has no groups or counts: name each move, as in \"R r U2 M\"");
  }
  return MoveSet(parseMoves(source));
}

}  // namespace cubestar

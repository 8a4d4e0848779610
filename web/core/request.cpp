#include "web/core/request.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <functional>

#include "common/notation/characters.hpp"
#include "common/notation/forms.hpp"
#include "common/notation/move_parser.hpp"
#include "common/notation/notation.hpp"
#include "common/notation/stickers.hpp"
#include "cubestar/question.hpp"
#include "solver/input/reader.hpp"

namespace cubestar::web {
namespace {

constexpr std::uint64_t kLongestList = 1000;

/// The whole number from 1 to `greatest` that the text holds, if it does.
std::optional<std::uint64_t> numberIn(std::string_view text, std::uint64_t greatest) {
  std::uint64_t number = 0;
  const char* const end = text.data() + text.size();
  const bool isNumber = std::from_chars(text.data(), end, number).ptr == end;
  return isNumber && number >= 1 && number <= greatest ? std::optional(number) : std::nullopt;
}

/// Reads a field that is not empty, and names it in any error.
void readField(const Json& question, const char* field,
               const std::function<void(std::string_view)>& read) {
  const std::string text = textOf(question, field);
  try {
    if (!text.empty()) read(text);
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", field, error.what()));
  }
}

ListOptions readList(std::string_view text) {
  if (text == "all") return {.count = kLongestList};
  if (const auto count = numberIn(text, kLongestList)) return {.count = count, .best = true};
  throw InputError(fmt::format("this must be `all`, or a number from 1 to {}", kLongestList));
}

/// The same cube, as it looks once it has been rotated.
Position rotated(const Position& position, const Orientation& rotation) {
  const std::string before = toFacelets(position);
  std::string after = toFacelets(Cube());
  for (const Piece& place : piecesOf(Cube())) {
    Piece moved;
    for (const Face face : place) moved.push_back(rotation.placeOf(face));
    for (const Face face : place) {
      const std::optional<Face> colour = faceNamed(before[stickerAt(place, face)]);
      after[stickerAt(moved, rotation.placeOf(face))] =
          colour ? letterOf(rotation.placeOf(*colour)) : '-';
    }
  }
  return readPosition(after);
}

}  // namespace

std::string textOf(const Json& object, const char* field) { return object.value(field, ""); }

std::vector<Piece> piecesOf(const Cube& cube) {
  const std::string text = toReid(cube);
  std::vector<Piece> pieces;
  for (const std::string_view word : wordsOf(text)) {
    Piece& piece = pieces.emplace_back();
    for (const char letter : word) piece.push_back(faceNamed(letter).value());
  }
  return pieces;
}

ChosenCube::ChosenCube(const Json& question) : options{.column = textOf(question, "column")} {
  readField(question, "facelet-order",
            [&](auto name) { options.notation.order = FaceletOrder(name); });
  const std::vector<Entry> entries = readEntries(textOf(question, "cube"), options);
  if (entries.empty()) throw InputError("there is no cube in this text");
  if (!textOf(question, "over").empty()) rotation = readSolution("z2");
  count = entries.size();
  entry = entries[numberIn(textOf(question, "entry"), count).value_or(1) - 1];
}

Orientation ChosenCube::hold() const {
  Source source(entry.text);
  const bool isScramble = settleForm(source, options.notation.format) == InputFormat::Moves;
  return isScramble ? Orientation().after(parseMoves(source)) : Orientation();
}

Request::Request(const Json& question) {
  const ChosenCube cube(question);
  position = rotated(cube.position(), Orientation().after(cube.rotation));
  hold = cube.hold().after(cube.rotation);
  readField(question, "metric", [&](auto text) { metric = readMetric(text); });
  readField(question, "list", [&](auto text) { list = readList(text); });
  for (const char* part : {"goal", "moves", "before", "after"}) {
    readField(question, part, [&](auto text) { readQuestionPart(part, text, {}, search); });
  }
}

Moves Request::solutionIn(const std::string& text) const {
  return readSolution(text, !search.before.empty(), !search.after.empty());
}

Json Request::describe(const Moves& solution) const {
  Json moves = Json::array();
  for (const Move move : solution) {
    const Moves paid = {{move.face, move.quarters, move.layers}};
    moves.push_back({{"name", toString(paid)}, {"free", move.free}});
  }
  return {{"text", solutionText(solution, search)},
          {"length", lengthOf(solution, metric)},
          {"moves", moves}};
}

}  // namespace cubestar::web

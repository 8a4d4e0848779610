// The page's JSON as the core's values, and back. web/src/protocol.ts gives the shapes.
#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

#include "common/cube/orientation.hpp"
#include "cubestar/cubestar.hpp"
#include "solver/input/entry.hpp"

namespace cubestar::web {

using Json = nlohmann::json;

/// The first letter of each face's colour, when white is on top and green in front.
constexpr char colourOf(Face face) { return "WRGYOB"[indexOf(face)]; }

/// The cube that the visitor has chosen among those of the text.
struct ChosenCube {
  /// Throws InputError if the text holds none.
  explicit ChosenCube(const Json& question);

  /// Throws InputError if it is not a cube.
  [[nodiscard]] Position position() const { return positionOf(entry, options); }
  /// Where a scramble's rotations and slices have left the centres.
  [[nodiscard]] Orientation hold() const;

  InputOptions options;
  Entry entry;
  std::size_t count = 0;
  Moves rotation;  ///< It is made before the question is asked.
};

/// All that the page's form asks.
struct Request {
  /// Throws InputError.
  explicit Request(const Json& question);

  /// Reads a solution, in which a first or last group in parentheses may be free.
  [[nodiscard]] Moves solutionIn(const std::string& text) const;
  [[nodiscard]] Json describe(const Moves& solution) const;

  Position position;
  Orientation hold;
  Metric metric;
  SearchOptions search;
  std::optional<ListOptions> list;
};

/// The field's text, which is empty if it was left out.
std::string textOf(const Json& object, const char* field);

/// The faces on which each edge and each corner lies, in the order of Reid's notation.
using Piece = std::vector<Face>;
std::vector<Piece> piecesOf(const Cube& cube);

}  // namespace cubestar::web

#include "web/core/pictures.hpp"

#include <algorithm>

#include "common/notation/characters.hpp"
#include "common/notation/stickers.hpp"

namespace cubestar::web {
namespace {

std::string inColours(std::string facelets, const Orientation& hold = {}) {
  for (char& letter : facelets) {
    if (const std::optional<Face> face = faceNamed(letter)) letter = colourOf(hold.faceAt(*face));
  }
  return facelets;
}

/// How the cube is held when the goal is laid on it: after the solution's free rotations.
Orientation holdForGoal(const Request& request, const Moves& solution) {
  if (request.search.before.empty()) return request.hold;
  return request.hold.after(
      Moves(solution.begin(), std::ranges::find(solution, false, &Move::free)));
}

/// Adds a place to one of cubing.js's orbits, with the piece that lies there.
void addPlace(Json& orbit, std::ptrdiff_t piece, std::size_t twist) {
  orbit["permutation"].push_back(piece);
  orbit["orientationDelta"].push_back(twist);
}

}  // namespace

Json listGoals() {
  Json goals = Json::array();
  for (const NamedGoal& goal : namedGoals()) {
    goals.push_back({{"name", goal.name}, {"meaning", goal.meaning}});
  }
  return goals;
}

Json showCube(const Json& question) {
  const ChosenCube cube(question);
  Json shown = {{"count", cube.count}, {"text", cube.entry.text}, {"suspects", Json::array()}};
  try {
    const std::string facelets = toFacelets(cube.position());
    shown["stickers"] = inColours(facelets, cube.hold());
    shown["painting"] = inColours(facelets);
    shown["centres"] = inColours("URFDLB", cube.hold().after(cube.rotation));
  } catch (const InputError& error) {
    shown["fault"] = error.what();
    if (const auto diagnosis = diagnose(cube.entry.text, cube.options.notation)) {
      shown["painting"] = inColours(diagnosis->facelets);
      shown["stickers"] = inColours(diagnosis->facelets);
      for (const Correction& correction : diagnosis->corrections) {
        for (const int facelet : correction.facelets) shown["suspects"].push_back(facelet);
      }
    }
  }
  return shown;
}

Json showGoal(const std::string& text) {
  const Goal goal = text.empty() ? Goal() : readGoal(text);
  const std::string mask = goal.isPosition() ? toFacelets(goal.position())
                                             : std::string(goal.mask().begin(), goal.mask().end());
  return {{"mask", mask}, {"solved", toFacelets(Cube())}};
}

// cubing.js numbers the edges and the corners as Reid's notation does, and a piece's stickers by
// the letters of its name.
Json showScene(const Request& request, const Moves& solution) {
  const std::vector<Piece> places = piecesOf(Cube());
  const std::vector<Piece> pieces = piecesOf(request.position.cube);
  const Orientation forGoal = holdForGoal(request, solution);
  const Goal& goal = request.search.goal;
  Json setup;
  Json mask;
  for (std::size_t i = 0; i < places.size(); ++i) {
    const std::size_t size = places[i].size();
    Piece shown;
    for (const Face face : pieces[i]) shown.push_back(request.hold.faceAt(face));
    const auto home = std::ranges::find_if(
        places, [&](const Piece& place) { return std::ranges::is_permutation(place, shown); });
    const std::size_t twist = std::ranges::find(*home, shown.front()) - home->begin();
    const char* const orbit = size == 2 ? "EDGES" : "CORNERS";
    const std::ptrdiff_t number = home - std::ranges::find(places, size, &Piece::size);
    addPlace(setup[orbit], number, twist);

    Piece inGoal;
    for (const Face face : shown) inGoal.push_back(forGoal.placeOf(face));
    for (std::size_t k = 0; k < size; ++k) {
      const bool isBlank = request.position.blanks[stickerAt(places[i], places[i][k])] ||
                           goal.mask()[stickerAt(inGoal, inGoal[k])] == '-';
      mask[orbit]["pieces"][number]["facelets"][(k + twist) % size] =
          isBlank ? "ignored" : "regular";
    }
  }
  constexpr std::array kCentres = {Face::U, Face::L, Face::F, Face::R, Face::B, Face::D};
  for (const Face place : kCentres) {
    const Face colour = request.hold.faceAt(place);
    addPlace(setup["CENTERS"], std::ranges::find(kCentres, colour) - kCentres.begin(), 0);
  }
  return {{"setup", setup},
          {"mask", mask},
          {"top", std::string{colourOf(request.hold.faceAt(Face::U))}},
          {"front", std::string{colourOf(request.hold.faceAt(Face::F))}}};
}

}  // namespace cubestar::web

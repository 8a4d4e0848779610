#include "common/cube/symmetry.hpp"

#include <algorithm>

namespace cubestar {
namespace {

/// The place that a motion takes `from` to, and which of its stickers the first one becomes.
template <class Places>
Cubie destination(const Places& places, typename Places::value_type from,
                  const Symmetry::FaceMap& faces) {
  for (Face& face : from) face = faces[indexOf(face)];
  const auto place = std::ranges::find_if(
      places, [&](const auto& each) { return std::ranges::is_permutation(each, from); });
  return {static_cast<int>(place - places.begin()),
          static_cast<int>(std::ranges::find(*place, from[0]) - place->begin())};
}

}  // namespace

Symmetry::Symmetry(const FaceMap& faces) : faces_(faces) {
  for (int i = 0; i < kEdgeCount; ++i) {
    setEdge(destinations_, i, destination(kEdgeFaces, kEdgeFaces[i], faces));
  }
  for (int i = 0; i < kCornerCount; ++i) {
    setCorner(destinations_, i, destination(kCornerFaces, kCornerFaces[i], faces));
  }
  const Cubie first = cornerAt(destinations_, 0);
  const Face nextClockwise = kCornerFaces[first.piece][(first.orientation + 1) % 3];
  mirror_ = nextClockwise != faces[indexOf(kCornerFaces[0][1])];
}

const std::vector<Symmetry>& Symmetry::all() {
  static const auto kAll = [] {
    std::vector<Symmetry> symmetries;
    std::array axes = {0, 1, 2};
    do {
      for (int reversed = 0; reversed < 8; ++reversed) {
        FaceMap faces{};
        for (int axis = 0; axis < kAxisCount; ++axis) {
          faces[axis] = kFaces[axes[axis] + kAxisCount * (reversed >> axis & 1)];
          faces[axis + kAxisCount] = opposite(faces[axis]);
        }
        symmetries.emplace_back(faces);
      }
    } while (std::next_permutation(axes.begin(), axes.end()));
    return symmetries;
  }();
  return kAll;
}

Symmetry Symmetry::clockwiseAbout(Face face) {
  // A corner lists its faces clockwise, so the turn takes the one after `face` to the one before.
  FaceMap faces = kFaces;
  for (const auto& corner : kCornerFaces) {
    for (int k = 0; k < 3; ++k) {
      if (corner[k] == face) faces[indexOf(corner[(k + 1) % 3])] = corner[(k + 2) % 3];
    }
  }
  return Symmetry(faces);
}

Symmetry Symmetry::inverse() const {
  FaceMap faces{};
  for (const Face face : kFaces) faces[indexOf((*this)(face))] = face;
  return Symmetry(faces);
}

Symmetry Symmetry::operator*(const Symmetry& then) const {
  FaceMap faces = faces_;
  for (Face& face : faces) face = then(face);
  return Symmetry(faces);
}

Move Symmetry::operator()(Move move) const {
  move.face = (*this)(move.face);
  return withUsualFace(mirror_ ? cubestar::inverse(move) : move);
}

Cube Symmetry::operator()(const Cube& cube) const {
  Cube image;
  for (int i = 0; i < kEdgeCount; ++i) {
    const Cubie edge = edgeAt(cube, i);
    const Cubie place = edgeAt(destinations_, i);
    const Cubie piece = edgeAt(destinations_, edge.piece);
    setEdge(image, place.piece,
            {piece.piece, edge.orientation ^ piece.orientation ^ place.orientation});
  }
  for (int i = 0; i < kCornerCount; ++i) {
    const Cubie corner = cornerAt(cube, i);
    const Cubie place = cornerAt(destinations_, i);
    const Cubie piece = cornerAt(destinations_, corner.piece);
    const int twist = mirror_ ? 3 - corner.orientation : corner.orientation;
    setCorner(image, place.piece,
              {piece.piece, (twist + piece.orientation + 3 - place.orientation) % 3});
  }
  return image;
}

}  // namespace cubestar

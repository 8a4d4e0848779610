#include <doctest/doctest.h>

#include "cubestar/types.hpp"

namespace cubestar {
namespace {

using enum Face;

TEST_CASE("move set: a quarter turn allows its whole layer, a half turn only itself") {
  CHECK(MoveSet({{F, 2}, {R, 3}}).members() == Moves{{R, 1}, {R, 2}, {R, 3}, {F, 2}});
  CHECK(MoveSet({{R, 1}, {R, 2}}).members() == Moves{{R, 1}, {R, 2}, {R, 3}});
  CHECK_THROWS_AS(MoveSet({{U, 7}}), InputError);
}

TEST_CASE("move set: a move is in it under either of its names, and keeps the given one") {
  const MoveSet moves({{R, 1, Layers::WideWithW}, {R, 2, Layers::Middle}});
  CHECK(moves.contains({R, 3, Layers::Wide}));
  CHECK(moves.contains({L, 2, Layers::Middle}));
  CHECK_FALSE(moves.contains({R, 1}));
  CHECK(toString(moves) == "Rw M2");
}

}  // namespace
}  // namespace cubestar

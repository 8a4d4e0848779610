#include "common/cube/face_turn_set.hpp"

#include <doctest/doctest.h>

namespace cubestar {
namespace {

using enum Face;

TEST_CASE("move set: no move named means all") { CHECK(moveSetOf({}).all()); }

TEST_CASE("move set: a quarter turn allows its face, and a half turn only itself") {
  CHECK(movesIn(moveSetOf({{F, 2}, {R, 3}})) == Moves{{R, 1}, {R, 2}, {R, 3}, {F, 2}});
  CHECK(movesIn(moveSetOf({{R, 1}, {R, 2}})) == Moves{{R, 1}, {R, 2}, {R, 3}});
}

}  // namespace
}  // namespace cubestar

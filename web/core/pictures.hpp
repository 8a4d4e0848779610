// What the page draws: the stickers of a cube or a goal, and the pieces of the 3D cube.
#pragma once

#include "web/core/request.hpp"

namespace cubestar::web {

/// The named goals.
Json listGoals();

/// The stickers of the cube as it was entered. If it is no cube, the reason and the stickers that
/// are probably wrong.
Json showCube(const Json& question);

/// The goal as a mask.
Json showGoal(const std::string& text);

/// The cube before the solution is made, as cubing.js describes one, with the stickers that do not
/// matter greyed out.
Json showScene(const Request& request, const Moves& solution);

}  // namespace cubestar::web

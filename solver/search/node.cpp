#include "solver/search/node.hpp"

namespace cubestar {

Moves spell(const Task& task, const Path& path) {
  std::vector<AxialMove> front = task.front->moves;
  std::vector<AxialMove> back = task.back->moves;
  for (int i = 0; i < path.size; ++i) {
    (path.steps[i].atBack() ? back : front).push_back(path.steps[i].move());
  }
  Moves moves;
  for (const AxialMove move : front) appendFaceTurns(move, moves);
  for (; !back.empty(); back.pop_back()) appendFaceTurns(inverse(back.back()), moves);
  return moves;
}

}  // namespace cubestar

#include "solver/search/whole_cube/node.hpp"

namespace cubestar {

Path pathOf(const Task& task, const EndMoves& made, const StepTable& table) {
  Path path = {task.start->before, task.front->steps};
  path.steps.reserve(path.steps.size() + made.size + task.back->steps.size());
  const std::span moves(made.moves.data(), made.size);
  for (const EndMove each : moves) {
    if (!each.atBack() && each.move().turn != 0) path.steps.push_back(table.stepOf(each.move()));
  }
  for (std::size_t i = moves.size(); i-- > 0;) {
    const AxialMove move = moves[i].move();
    if (moves[i].atBack() && move.turn != 0) path.steps.push_back(table.stepOf(inverse(move)));
  }
  for (std::size_t i = task.back->steps.size(); i-- > 0;) {
    path.steps.push_back(table.stepOf(inverse(task.back->steps[i].move)));
  }
  return path;
}

}  // namespace cubestar

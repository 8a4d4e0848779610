#include "solver/input/entry.hpp"

#include "common/notation/notation.hpp"

namespace cubestar {

Cube cubeOf(const Entry& entry, InputFormat format) {
  if (!entry.error.empty()) throw InputError(entry.error);
  try {
    return readCube(entry.text, format);
  } catch (const NotationError& error) {
    throw error.shifted(entry.textColumn);
  }
}

Moves solutionOf(const Entry& entry) {
  if (!entry.error.empty()) throw InputError(entry.error);
  try {
    return readMoves(entry.solution);
  } catch (const NotationError& error) {
    throw InputError(std::string("in the solution, ") + error.shifted(entry.solutionColumn).what());
  }
}

}  // namespace cubestar

#include "solver/input/entry.hpp"

#include "common/notation/notation.hpp"

namespace cubestar {

Position positionOf(const Entry& entry, const InputOptions& options) {
  if (!entry.error.empty()) throw InputError(entry.error);
  return readPosition(Source(entry.text, entry.textColumn), options.notation);
}

Moves solutionOf(const Entry& entry, const InputOptions& options, bool freeFirst, bool freeLast) {
  if (!entry.error.empty()) throw InputError(entry.error);
  try {
    const Source source(entry.solution, entry.solutionColumn);
    return options.niss ? readNissSolution(source) : readSolution(source, freeFirst, freeLast);
  } catch (const InputError& error) {
    throw InputError(std::string("in the solution, ") + error.what());
  }
}

}  // namespace cubestar

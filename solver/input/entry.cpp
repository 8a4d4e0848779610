#include "solver/input/entry.hpp"

#include <algorithm>
#include <utility>

#include "common/notation/characters.hpp"
#include "common/notation/forms.hpp"
#include "common/notation/notation.hpp"
#include "solver/input/looks.hpp"

namespace cubestar {

Entry failedEntry(std::uint64_t line, std::string_view text, std::string error) {
  constexpr std::size_t kMostKept = 200;
  std::size_t kept = 0;
  while (kept < text.size() && kept < kMostKept) kept += characterAt(text, kept).bytes;
  return {.line = line,
          .text = std::string(text.substr(0, kept)) + (kept < text.size() ? "..." : ""),
          .error = std::move(error)};
}

void splitAtBars(Entry entry, const EntrySink& sink) {
  // Bars also part the faces of a position, and a comment may hold any.
  if (!contains(entry.text, "|") || entry.text.find_first_of("#/") < entry.text.find('|') ||
      formOf(entry.text) != InputFormat::Moves) {
    return sink(std::move(entry));
  }
  const std::string whole = entry.text;
  const std::vector<std::string_view> parts = splitAt(whole, '|');
  const auto isCube = [](auto part) { return likenessToCube(part) == Likeness::Strong; };
  if (std::ranges::count_if(parts, isCube) < 2) return sink(std::move(entry));
  for (const std::string_view part : parts) {
    entry.text = part;
    if (!trimmed(part).empty()) sink(entry);
    entry.textColumn += countCharacters(part) + 1;
  }
}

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

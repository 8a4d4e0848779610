// The result of `solve` or `verify` for one cube, in each format.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "cubestar/question.hpp"
#include "solver/cli/formats/style.hpp"

namespace cubestar::cli {

/// What became of one cube.
struct Verdict {
  Result result;
  std::optional<std::string> error;  ///< Why the entry could not be read.
  /// With NotASolution: `result.solution` is a shortest one, though it may have no moves.
  bool corrected = false;
  std::string_view hint;  ///< With NotASolution: how the moves may have been meant.
};

/// As in `18f` and `24q`.
std::string lengthText(int length, Metric metric);

/// As in `R U F (3f*)`. The star is for an optimal solution.
void appendWithLength(std::string& out, std::string_view moves, int length, Metric metric,
                      bool optimal);

/// Appends the solution of `result` and its length to `job.text`.
void appendSolution(Job& job, const Result& result, bool optimal);

/// Appends to `job.text` why there is no solution to show.
void appendFailure(Job& job, const Verdict& verdict, const Style& style);

/// Ends a line of text that is the whole result of the job.
void endLine(Job& job, const Style& style);

/// The fields `line` and `input`.
void addEntry(FieldWriter& fields, const Entry& entry);
/// The other fields of `kColumns`. While the search runs, its probes and seconds are left out.
void addVerdict(FieldWriter& fields, const Verdict& verdict, const Job& job, bool ended = true);

/// Appends to `job.text` what plain `solve` prints.
void appendResult(Job& job, const Verdict& verdict, const Style& style);

Outcome outcomeOf(const Verdict& verdict);

/// Runs `search`, and turns an InputError into a verdict, since a bad line does not end a batch.
template <typename Search>
Verdict judge(const Search& search) {
  try {
    return {search()};
  } catch (const InputError& error) {
    return {.error = error.what()};
  }
}

}  // namespace cubestar::cli

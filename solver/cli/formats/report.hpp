// The result of `solve` or `verify` for one cube, in each format.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "cubestar/cubestar.hpp"
#include "solver/cli/formats/field_writer.hpp"
#include "solver/cli/job.hpp"

namespace cubestar::cli {

/// What is the same for all results of a run.
struct Style {
  Format format = Format::Text;
  Metric metric = Metric::Htm;
  bool numbered = false;  ///< The cubes come from a file, so errors in text name their line.
};

/// What became of one cube.
struct Verdict {
  Result result;
  std::optional<std::string> error;  ///< Why the entry could not be read.
};

/// The columns of `solve`. A list and `verify` add some.
inline constexpr std::string_view kColumns =
    "line,input,status,metric,length,solution,lower_bound,probes,seconds,error";

/// As in `18f` and `24q`.
std::string lengthText(int length, Metric metric);

/// As in `R U F (3f*)`, with a line end. The star is for an optimal solution.
void appendSolution(std::string& out, const Moves& moves, Metric metric, bool optimal);

/// Appends to `job.text` the one line of text that says why there is no solution to show.
void appendFailure(Job& job, const Verdict& verdict, const Style& style);

/// The fields `line` and `input`.
void addEntry(FieldWriter& row, const Entry& entry);
/// The other fields of `kColumns`. Without `seconds`, neither they nor the probes are given.
void addVerdict(FieldWriter& row, const Verdict& verdict, Metric metric,
                std::optional<double> seconds);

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

#include "solver/cli/commands/verify.hpp"

#include <fmt/format.h>

#include "common/cube/move.hpp"
#include "solver/cli/batch/batch.hpp"
#include "solver/cli/formats/report.hpp"
#include "solver/cli/open_solver.hpp"
#include "solver/cli/options.hpp"

namespace cubestar::cli {
namespace {

Input readInput(const Arguments& arguments) {
  const std::vector<std::string>& words = arguments.positional;
  if (words.empty()) return openInput(arguments, Purpose::CubesAndSolutions);
  if (arguments.has("file")) throw UsageError("give a cube as an argument or --file, not both");
  if (words.size() != 2) {
    throw UsageError("verify takes a cube and a solution, each in quotes of its own");
  }
  return inputOf({{1, words[0], words[1]}});
}

struct Verifying {
  Solver solver;
  InputFormat inputFormat;
  bool crossCheck;
  bool metricGiven;
  Style style;

  Outcome operator()(Job& job) const {
    int givenLength = 0;
    const Verdict verdict = judge([&] {
      const Cube cube = cubeOf(job.entry, inputFormat);
      const Moves given = solutionOf(job.entry);
      if (job.entry.question.metric == "qtm" && !metricGiven) {
        throw InputError(
            "this record is in quarter turns; add --metric qtm, or --metric htm to count face "
            "turns");
      }
      givenLength = lengthOf(given, style.metric);
      Result result = solver.verify(cube, given, job.search, crossCheck);
      // `solution` is only ever one that is proved shortest.
      if (result.status != Status::Optimal && result.status != Status::NotOptimal) {
        result.solution.clear();
      }
      return result;
    });
    if (style.format == Format::Text) {
      appendText(job, verdict, givenLength);
    } else {
      FieldWriter row(style.format, job.text);
      addEntry(row, job.entry);
      addVerdict(row, verdict, style.metric, job.stopwatch.seconds());
      row.text("given", job.entry.solution);
      (verdict.error ? row.skip() : row.number("given_length", givenLength)).end();
    }
    return outcomeOf(verdict);
  }

  void appendText(Job& job, const Verdict& verdict, int givenLength) const {
    const Status status = verdict.result.status;
    if (verdict.error || status == Status::Timeout || status == Status::Stopped) {
      appendFailure(job, verdict, style);
    } else if (status == Status::NotASolution) {
      job.text += job.search.moves.empty() ? "not a solution\n" : "not a solution in these moves\n";
    } else {
      job.text += status == Status::Optimal ? "optimal: "
                                            : fmt::format("not optimal: {}; a shortest is ",
                                                          lengthText(givenLength, style.metric));
      appendSolution(job.text, verdict.result.solution, style.metric, true);
    }
  }
};

ExitCode verify(const Arguments& arguments, Interrupt& interrupt) {
  SolverOptions solver = readSolverOptions(arguments);
  solver.checkInFull = true;
  const Style style = {readFormat(arguments), solver.metric, arguments.positional.empty()};

  Batch batch;
  batch.command = "verify";
  batch.search = readSearchOptions(arguments);
  batch.input = readInput(arguments);
  if (style.format == Format::Csv) batch.header = fmt::format("{},given,given_length\n", kColumns);
  batch.open = [&] {
    return Staff{solver.threads,
                 Verifying{openSolver(solver), readInputFormat(arguments),
                           arguments.has("cross-check"), arguments.has("metric"), style}};
  };
  return runBatch(batch, arguments, interrupt);
}

}  // namespace

Command verifyCommand(Interrupt& interrupt) {
  const std::vector<Option> own = {fileOption("read the pairs from a file"),
                                   {"cross-check", "", "prove it again, on the inverse position"}};
  return {.name = "verify",
          .summary = "say whether a solution is right, and optimal",
          .usage = {"[OPTIONS] [CUBE SOLUTION]"},
          .description =
              "A file, or standard input, holds CUBE<TAB>SOLUTION lines or the JSON of "
              "solve. The databases are first checked in full.",
          .options = joinOptions({own,
                                  searchOptions(),
                                  outputOptions(),
                                  {inputFormatOption(), engineOption()},
                                  solverOptions()}),
          .examples = {{R"(cubestar verify "R U F" "F' U' R'")"},
                       {"cubestar verify --cross-check --file solved.json"}},
          .maxPositional = kAnyNumber,
          .run = [&interrupt](const Arguments& arguments) { return verify(arguments, interrupt); }};
}

}  // namespace cubestar::cli

#include "solver/cli/commands/verify.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <memory>
#include <mutex>

#include "solver/cli/backend.hpp"
#include "solver/cli/batch/batch.hpp"
#include "solver/cli/formats/report.hpp"
#include "solver/cli/options.hpp"
#include "solver/cli/solver_on_demand.hpp"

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

/// A solver for each metric that the records name.
class Solvers {
 public:
  explicit Solvers(SolverOptions options) : options_(std::move(options)) {}

  /// The first question in a metric decides whether its databases are opened at once.
  SolverOnDemand& of(Metric metric, bool lazy) {
    const std::scoped_lock lock(mutex_);
    options_.metric = metric;
    options_.lazy = lazy;
    return byMetric_.try_emplace(metric, options_).first->second;
  }

 private:
  std::mutex mutex_;
  SolverOptions options_;
  std::map<Metric, SolverOnDemand> byMetric_;
};

/// Whether a solution that failed is one if its moves in parentheses are made on the inverse.
bool solvesAsNiss(const Solver& solver, const Position& cube, const std::string& text,
                  SearchOptions search) {
  if (text.find('(') == std::string::npos) return false;
  std::stop_source stopped;  // The moves need only be replayed.
  stopped.request_stop();
  search.stop = stopped.get_token();
  search.onCheckpoint = {};
  const Verdict verdict =
      judge([&] { return solver.verify(cube, readNissSolution(text), search); });
  return !verdict.error && verdict.result.status != Status::NotASolution;
}

struct Verifying {
  std::shared_ptr<Solvers> solvers;
  const Batch* batch;
  const Arguments* arguments;
  InputOptions input;
  Style style;

  struct Finding {
    Verdict verdict;
    int givenLength = 0;
    Outcome::Check check;
  };

  Outcome operator()(Job& job) const {
    Finding finding;
    try {
      finding = examine(job);
    } catch (const InputError& error) {
      finding.verdict.error = error.what();
    }
    if (style.format() == Format::Text) {
      appendText(job, finding);
      endLine(job, style);
    } else {
      FieldWriter fields(style.format(), job.text);
      addEntry(fields, job.entry);
      addVerdict(fields, finding.verdict, job);
      fields.text("given", job.entry.solution);
      finding.verdict.error ? fields.skip() : fields.number("given_length", finding.givenLength);
      style.endRecord(fields, job, finding.check.excess);
    }
    Outcome outcome = outcomeOf(finding.verdict);
    outcome.metric = job.question.metric;
    outcome.check = finding.check;
    return outcome;
  }

  /// A record's own question counts wherever no option says otherwise.
  void takeQuestion(Job& job) const {
    job.question = batch->question;
    job.search.goal = batch->search.goal;
    job.search.moves = batch->search.moves;
    job.search.before = batch->search.before;
    job.search.after = batch->search.after;
    const RecordedQuestion& record = job.entry.question;
    const auto take = [&](std::string_view name, const std::string& text, const auto& read) {
      try {
        if (!text.empty() && !arguments->has(name)) read();
      } catch (const InputError& error) {
        throw InputError(fmt::format("in the record's {}, {}", name, error.what()));
      }
    };
    take("metric", record.metric, [&] { job.question.metric = readMetric(record.metric); });
    const std::array parts = {&record.goal, &record.moves, &record.before, &record.after};
    for (std::size_t i = 0; i < parts.size(); ++i) {
      take(kQuestionParts[i], *parts[i], [&] {
        job.question.parts[i] = *parts[i];
        readQuestionPart(kQuestionParts[i], *parts[i], input.notation, job.search);
      });
    }
  }

  Finding examine(Job& job) const {
    takeQuestion(job);
    const Position cube = positionOf(job.entry, input);
    const Moves given =
        solutionOf(job.entry, input, !job.search.before.empty(), !job.search.after.empty());
    SolverOnDemand& solver = solvers->of(job.question.metric, !needsDatabases(cube, job.search));
    solver.open();
    job.stopwatch = {};
    return solver.run([&](const Solver& open) { return examine(open, cube, given, job); });
  }

  [[nodiscard]] Finding examine(const Solver& solver, const Position& cube, const Moves& given,
                                const Job& job) const {
    Finding finding = {.givenLength = lengthOf(given, job.question.metric)};
    Result& result = finding.verdict.result;
    result = solver.verify(cube, given, job.search, arguments->has("cross-check"));
    if (result.status == Status::NotASolution && std::ranges::any_of(given, &Move::free)) {
      // The parentheses may only group the moves, as they do on a sheet of algorithms.
      Finding plain = examine(solver, cube, solutionOf(job.entry, input, false, false), job);
      if (plain.check.solves) return plain;
    }
    finding.check.solves = result.status != Status::NotASolution;
    if (!finding.check.solves) {
      if (!input.niss && solvesAsNiss(solver, cube, job.entry.solution, job.search)) {
        finding.verdict.hint = "it is one as NISS: add --niss";
      }
      result = solver.solve(cube, job.search);
      finding.verdict.corrected = result.status == Status::Optimal;
      if (result.status != Status::Stopped) result.status = Status::NotASolution;
    } else if (result.status == Status::Optimal || result.status == Status::NotOptimal) {
      finding.check.excess = finding.givenLength - result.length;
    }
    // `solution` is only ever one that is proved shortest.
    if (!finding.verdict.corrected && !finding.check.excess) result.solution.clear();
    return finding;
  }

  void appendText(Job& job, const Finding& finding) const {
    const Verdict& verdict = finding.verdict;
    const Status status = verdict.result.status;
    if (verdict.error || status == Status::Timeout || status == Status::Stopped) {
      return appendFailure(job, verdict, style);
    }
    if (status == Status::Optimal) {
      job.text += "optimal: ";
    } else if (status == Status::NotOptimal) {
      job.text += fmt::format("not optimal: {}; a shortest is ",
                              lengthText(finding.givenLength, job.question.metric));
    } else {
      job.text += job.search.moves.empty() ? "not a solution" : "not a solution in these moves";
      if (!verdict.hint.empty()) job.text.append("; ").append(verdict.hint);
      if (!verdict.corrected) return;
      job.text += "; a shortest is ";
    }
    appendSolution(job, verdict.result, true);
  }
};

ExitCode verify(const Arguments& arguments, Interrupt& interrupt) {
  SolverOptions solver = readSolverOptions(arguments);
  solver.checkInFull = true;
  const InputOptions input = readInputOptions(arguments, Purpose::CubesAndSolutions);
  const Style style(arguments, Style::Results::Checks, input.keep);

  Batch batch;
  batch.command = "verify";
  batch.question = readQuestion(arguments, input.notation, batch.search);
  batch.search.timeout = readDuration(arguments, "timeout");
  batch.input = readInput(arguments);
  batch.header = style.header();
  batch.open = [&] {
    return Staff{localWorkers(solver),
                 Verifying{std::make_shared<Solvers>(solver), &batch, &arguments, input, style}};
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
              "A file, or standard input, holds CUBE<TAB>SOLUTION lines or the records of "
              "solve, whose question counts unless an option says otherwise. The databases are "
              "first checked in full.",
          .options = joinOptions({own,
                                  questionOptions(),
                                  {timeoutOption()},
                                  outputOptions(),
                                  secondary(inputOptions(Purpose::CubesAndSolutions)),
                                  secondary({engineOption()}),
                                  solverOptions()}),
          .examples = {{R"(cubestar verify "R U F" "F' U' R'")"},
                       {"cubestar verify --cross-check --file solved.json"}},
          .maxPositional = kAnyNumber,
          .run = [&interrupt](const Arguments& arguments) { return verify(arguments, interrupt); }};
}

}  // namespace cubestar::cli

#include "solver/cli/commands/scramble.hpp"

#include <fmt/format.h>
#include <xxhash.h>

#include <random>

#include "common/cube/cube.hpp"
#include "common/cube/step_table.hpp"
#include "common/notation/notation.hpp"
#include "solver/cli/batch/batch.hpp"
#include "solver/cli/formats/report.hpp"
#include "solver/cli/open_solver.hpp"
#include "solver/cli/options.hpp"

namespace cubestar::cli {
namespace {

/// The lengths that are had by drawing random positions until one fits, which takes 30 draws at
/// worst. Shorter ones come far sooner from random moves; longer ones are below one in a thousand.
struct CommonLengths {
  int least;
  int greatest;
};

constexpr CommonLengths commonLengths(Metric metric) {
  return metric == Metric::Htm ? CommonLengths{18, 19} : CommonLengths{20, 22};
}

/// Each draw gives a shortest solution of its position, or nothing if the search was stopped.
struct Scrambling {
  Solver solver;
  std::uint64_t seed;
  std::optional<int> length;
  Format format;
  Metric metric;

  Outcome operator()(Job& job) const {
    // Each line has a generator of its own, so that neither threads nor --count matter.
    const std::uint64_t line = job.entry.line;
    std::mt19937_64 random(XXH3_64bits_withSeed(&line, sizeof line, seed));
    const bool uniform = !length || *length >= commonLengths(metric).least;
    const std::optional<Moves> solution =
        uniform ? drawPosition(random, job.search) : drawSequence(random, job.search);
    if (!solution) return {ExitCode::Interrupted};

    const Moves scramble = inverse(*solution);
    const int optimal = lengthOf(scramble, metric);
    if (format == Format::Text) {
      appendWithLength(job.text, toString(scramble), optimal, metric, true);
      job.text += '\n';
    } else {
      FieldWriter(format, job.text)
          .word("scramble", toString(scramble))
          .word("facelets", toFacelets(Cube(scramble)))
          .word("metric", toString(metric))
          .number("length", optimal)
          .word("solution", toString(*solution))
          .end();
    }
    return {ExitCode::Success, optimal};
  }

  std::optional<Moves> drawPosition(std::mt19937_64& random, SearchOptions& search) const {
    search.maxLength = length.value_or(kLongestSolution);
    while (true) {
      const Cube cube = randomCube(random);
      if (length && metric == Metric::Qtm && cornerParity(cube) != *length % 2) continue;
      const Result result = solver.solve(cube, search);
      if (result.status == Status::Stopped) return std::nullopt;
      if (result.status == Status::Optimal && result.length == length.value_or(result.length)) {
        return result.solution;
      }
    }
  }

  /// Most sequences this short are optimal, and proving so needs no search at their own length.
  std::optional<Moves> drawSequence(std::mt19937_64& random, const SearchOptions& search) const {
    while (true) {
      const Moves scramble = randomMoves(*length, metric, random);
      const Moves solution = inverse(scramble);
      const Status status = solver.verify(Cube(scramble), solution, search).status;
      if (status == Status::Stopped) return std::nullopt;
      if (status == Status::Optimal) return solution;
    }
  }
};

std::optional<int> readLength(const Arguments& arguments, Metric metric) {
  const std::optional<int> length = arguments.integer<int>("length");
  const int greatest = commonLengths(metric).greatest;
  if (length > greatest) {
    throw UsageError(fmt::format("--length is at most {} in {}: longer positions are too rare",
                                 greatest, toString(metric)));
  }
  return length;
}

Input numbers(std::uint64_t count) {
  return {[count, line = std::uint64_t{0}](const std::stop_token&) mutable {
            return line < count ? std::optional(Entry{++line}) : std::nullopt;
          },
          static_cast<double>(count)};
}

ExitCode scramble(Arguments arguments, Interrupt& interrupt) {
  const SolverOptions solver = readSolverOptions(arguments);
  const std::optional<int> length = readLength(arguments, solver.metric);
  const Format format = readFormat(arguments);
  if (!arguments.has("seed")) {
    // As an option it is recorded with --output, and a refused --resume tells it.
    std::random_device entropy;
    arguments.options["seed"] = std::to_string(std::uint64_t{entropy()} << 32 | entropy());
  }
  const std::uint64_t seed = *arguments.integer<std::uint64_t>("seed");

  Batch batch = {"scramble", numbers(arguments.integer<std::uint64_t>("count", 1).value_or(1))};
  batch.question.metric = solver.metric;
  if (format == Format::Csv) batch.header = "scramble,facelets,metric,length,solution\n";
  batch.open = [&] {
    return Staff{solver.threads,
                 Scrambling{openSolver(solver), seed, length, format, solver.metric}};
  };
  return runBatch(batch, arguments, interrupt);
}

}  // namespace

Command scrambleCommand(Interrupt& interrupt) {
  const std::vector<Option> own = {{"count", "N", "how many (default: 1)"},
                                   {"seed", "S", "the same seed gives the same positions"},
                                   {"length", "L", "only positions whose optimal length is L"}};
  return {
      .name = "scramble",
      .summary = "print random positions as their shortest scrambles",
      .usage = {"[OPTIONS]"},
      .description =
          "Without --length, every position is equally likely. JSON and CSV also give "
          "each position's facelets, length and solution.",
      .options = joinOptions({own, outputOptions(), solverOptions()}),
      .examples = {{"cubestar scramble --count 5"},
                   {"cubestar scramble --count 1000 --length 12 --seed 1 --format csv"}},
      .run = [&interrupt](const Arguments& arguments) { return scramble(arguments, interrupt); }};
}

}  // namespace cubestar::cli

#include "solver/cli/commands/scramble.hpp"

#include <fmt/format.h>

#include <limits>
#include <random>

#include "solver/cli/backend.hpp"
#include "solver/cli/batch/batch.hpp"
#include "solver/cli/formats/report.hpp"
#include "solver/cli/open_solver.hpp"
#include "solver/cli/options.hpp"

namespace cubestar::cli {
namespace {

/// The lines come in runs of `count`, one run from each scrambler.
struct Scrambling {
  std::vector<Scrambler> scramblers;
  std::uint64_t count;
  Format format;

  Outcome operator()(Job& job) const {
    const std::uint64_t index = job.entry.line - 1;
    const std::optional<Scramble> scramble =
        scramblers[index / count].draw(index % count + 1, job.search.stop, job.search.onProgress);
    if (!scramble) return {ExitCode::Interrupted};

    if (format == Format::Text) {
      appendWithLength(job.text, toString(scramble->moves), scramble->length, job.question.metric,
                       true);
      job.text += '\n';
    } else {
      FieldWriter(format, job.text)
          .word("scramble", toString(scramble->moves))
          .word("facelets", toFacelets(scramble->cube))
          .text("metric", toString(job.question.metric))
          .number("length", scramble->length)
          .word("solution", toString(scramble->solution))
          .end();
    }
    return {ExitCode::Success, scramble->length};
  }
};

/// `--length L` or `--length A..B`. Without the option, the one length is "any".
std::vector<std::optional<int>> readLengths(const Arguments& arguments) {
  const std::optional<std::string> text = arguments.text("length");
  if (!text) return {std::nullopt};
  const auto readEnd = [&](const std::string& digits) {
    const std::optional<std::uint16_t> end = wholeNumber<std::uint16_t>(digits);
    if (!end) arguments.refuse("length", "a whole number, or a range such as 5..16");
    return int{*end};
  };
  const std::size_t dots = text->find("..");
  const int least = readEnd(text->substr(0, dots));
  const int greatest = dots == std::string::npos ? least : readEnd(text->substr(dots + 2));
  if (least > greatest) arguments.refuse("length", "the lesser length first");
  std::vector<std::optional<int>> lengths;
  for (int length = least; length <= greatest; ++length) lengths.emplace_back(length);
  return lengths;
}

Input numbers(std::uint64_t count) {
  return {[count, line = std::uint64_t{0}](const std::stop_token&) mutable {
            return line < count ? std::optional(Entry{++line}) : std::nullopt;
          },
          static_cast<double>(count)};
}

ExitCode scramble(Arguments arguments, Interrupt& interrupt) {
  const SolverOptions solverOptions = readSolverOptions(arguments);
  const Format format = readFormat(arguments);
  if (!arguments.has("seed")) {
    // As an option it is recorded with --output, and a refused --resume tells it.
    std::random_device entropy;
    arguments.options["seed"] = std::to_string(std::uint64_t{entropy()} << 32 | entropy());
  }
  const std::uint64_t seed = *arguments.integer<std::uint64_t>("seed");
  const std::vector<std::optional<int>> lengths = readLengths(arguments);
  const std::uint64_t mostOfEach = std::numeric_limits<std::uint64_t>::max() / lengths.size();
  const std::uint64_t count = arguments.integer<std::uint64_t>("count", 1, mostOfEach).value_or(1);

  std::vector<ScrambleOptions> runs;
  for (const std::optional<int> length : lengths) {
    runs.push_back({length, seed, arguments.has("distinct") ? count : 0});
    checkScrambleOptions(runs.back(), solverOptions.metric);
  }

  Batch batch = {"scramble", numbers(count * runs.size()), {solverOptions.metric}};
  if (format == Format::Csv) batch.header = "scramble,facelets,metric,length,solution\n";
  batch.open = [&] {
    const Solver solver = openSolver(solverOptions);
    Scrambling scrambling = {.count = count, .format = format};
    for (const ScrambleOptions& run : runs) scrambling.scramblers.emplace_back(solver, run);
    return Staff{localWorkers(solverOptions), scrambling};
  };
  return runBatch(batch, arguments, interrupt);
}

}  // namespace

Command scrambleCommand(Interrupt& interrupt) {
  const std::vector<Option> own = {{"count", "N", "how many, of each length (default: 1)"},
                                   {"seed", "S", "the same seed gives the same positions"},
                                   {"length", "L|A..B", "only positions of these optimal lengths"},
                                   {"distinct", "", "no position twice"}};
  return {
      .name = "scramble",
      .summary = "print random positions as their shortest scrambles",
      .usage = {"[OPTIONS]"},
      .description =
          "Without --length, every position is equally likely. JSON and CSV also give "
          "each position's facelets, length and solution.",
      .options = joinOptions({own, outputOptions(), solverOptions()}),
      .examples = {{"cubestar scramble --count 5"},
                   {"cubestar scramble --count 1000 --length 5..16 --distinct --format csv"}},
      .run = [&interrupt](const Arguments& arguments) { return scramble(arguments, interrupt); }};
}

}  // namespace cubestar::cli

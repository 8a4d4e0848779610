#include "solver/cli/commands/show.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/cli/program.hpp"
#include "common/cli/shared_options.hpp"
#include "common/cli/terminal.hpp"
#include "common/notation/notation.hpp"
#include "solver/cli/batch/input.hpp"
#include "solver/cli/formats/drawing.hpp"
#include "solver/cli/formats/report.hpp"
#include "solver/cli/formats/svg_file.hpp"
#include "solver/cli/open_solver.hpp"
#include "solver/cli/options.hpp"
#include "solver/search/position_symmetry.hpp"

namespace cubestar::cli {
namespace {

constexpr std::size_t kMostMovesDrawn = 500;

Cube readShownCube(const Arguments& arguments) {
  const InputFormat format = readInputFormat(arguments);
  if (!arguments.positional.empty()) {
    if (arguments.has("file")) throw UsageError("give a cube as an argument or --file, not both");
    if (arguments.positional.size() > 1) throw UsageError("show takes one cube; put it in quotes");
    return readCube(arguments.positional[0], format);
  }
  const Input input = openInput(arguments, Purpose::Cubes);
  const std::optional<Entry> entry = input.next({});
  if (!entry) throw UsageError("there is no cube to show");
  Cube cube;
  try {
    cube = cubeOf(*entry, format);
  } catch (const InputError& error) {
    throw InputError(fmt::format("line {}: {}", entry->line, error.what()));
  }
  if (const auto more = input.interactive ? std::nullopt : input.next({})) {
    throw InputError(fmt::format("show takes one cube, but line {} has more", more->line));
  }
  return cube;
}

/// The cube, and then the cube after each move of `--solution`.
std::vector<Frame> framesOf(Cube cube, const Arguments& arguments) {
  const std::optional<std::string> solution = arguments.text("solution");
  Moves moves;
  try {
    moves = readMoves(solution.value_or(""));
  } catch (const InputError& error) {
    throw InputError(fmt::format("--solution: {}", error.what()));
  }
  if (moves.size() > kMostMovesDrawn) {
    throw InputError(fmt::format("--solution: {} moves are more than the limit of {} for a drawing",
                                 moves.size(), kMostMovesDrawn));
  }
  std::vector<Frame> frames = {{cube}};
  for (const Move move : moves) {
    cube = cube * Cube(move);
    frames.push_back({cube, fmt::format("Move {}: {}", frames.size(), toString({move}))});
  }
  return frames;
}

std::string describeSymmetry(const Cube& cube) {
  const std::vector<SelfSymmetry> symmetries = symmetriesOf({cube, FaceTurnSet().set()});
  const auto inverting = std::ranges::count(symmetries, true, &SelfSymmetry::inverts);
  return fmt::format("{} of {}, and {} with inversion", std::ssize(symmetries) - inverting,
                     kSymmetryCount, inverting == 0 ? "none" : std::to_string(inverting));
}

/// A picture is of use without the databases, so their absence is no error here.
std::string describeLowerBound(const Cube& cube, const SolverOptions& options) {
  try {
    return lengthText(openSolverUnasked(options).lowerBound(cube), options.metric);
  } catch (const MissingDatabaseError& error) {
    return fmt::format("unknown: {}", error.what());
  }
}

std::string drawForOutput(std::span<const Frame> frames) {
  const bool coloured = takesEscapeCodes(STDOUT_FILENO) && environmentVariable("NO_COLOR").empty();
  return coloured ? drawColours(frames, columnsOf(STDOUT_FILENO)) : drawLetters(frames);
}

ExitCode show(const Arguments& arguments) {
  const SolverOptions solver = readSolverOptions(arguments);
  const Cube cube = readShownCube(arguments);
  const std::vector<Frame> frames = framesOf(cube, arguments);
  const bool solves = !arguments.has("solution") || isSolved(frames.back().cube);

  const std::optional<std::string> svg = arguments.text("svg");
  if (svg == "-") {
    printOutput(drawSvg(frames));
  } else {
    if (svg) writeSvg(*svg, drawSvg(frames));
    printOutput(fmt::format("{}\nFacelets:    {}\nReid:        {}\nSymmetry:    {}\n",
                            drawForOutput({frames.data(), 1}), toFacelets(cube), toReid(cube),
                            describeSymmetry(cube)));
    printOutput(fmt::format("Lower bound: {}\n", describeLowerBound(cube, solver)));
    if (frames.size() > 1 && !svg) printOutput('\n' + drawForOutput(std::span(frames).subspan(1)));
  }
  if (!solves) printMessage(kProgramName, "the moves of --solution leave the cube unsolved");
  return ExitCode::Success;
}

}  // namespace

Command showCommand() {
  return {.name = "show",
          .summary = "draw a cube, and say what is known of it",
          .usage = {"[OPTIONS] [CUBE]"},
          .description =
              "Prints the net, in colour on a terminal unless NO_COLOR is set, then the facelets, "
              "Reid's notation, the symmetry and the databases' lower bound.",
          .options = {{"svg", "FILE", "draw it there too; - prints the SVG alone"},
                      {"solution", "MOVES", "also draw the cube after each of these moves"},
                      fileOption("read the cube from a file"),
                      inputFormatOption(),
                      metricOption(),
                      memoryOption("use the largest set within SIZE"),
                      pdbDirOption()},
          .examples = {{R"(cubestar show "R U F")"},
                       {R"(cubestar show "R U F" --solution "F' U' R'" --svg steps.svg)"}},
          .maxPositional = kAnyNumber,
          .run = show};
}

}  // namespace cubestar::cli

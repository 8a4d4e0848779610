#include "solver/cli/commands/show.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "common/cli/program.hpp"
#include "common/cli/shared_options.hpp"
#include "common/cli/terminal.hpp"
#include "common/cube/symmetry.hpp"
#include "solver/cli/batch/input.hpp"
#include "solver/cli/formats/drawing.hpp"
#include "solver/cli/formats/report.hpp"
#include "solver/cli/formats/svg_file.hpp"
#include "solver/cli/open_solver.hpp"
#include "solver/cli/options.hpp"
#include "solver/library/svg.hpp"

namespace cubestar::cli {
namespace {

/// What is to be shown.
struct Subject {
  Frame frame;
  std::optional<Cube> cube;  ///< If it is a whole, legal one.
  std::string facts;         ///< Lines that follow the net of any other subject.
  std::string fault;         ///< Why the cube is impossible, if it is.
};

Entry readOnlyEntry(const Arguments& arguments) {
  if (!arguments.positional.empty()) {
    if (arguments.has("file")) throw UsageError("give a cube as an argument or --file, not both");
    if (arguments.positional.size() > 1) throw UsageError("show takes one cube; put it in quotes");
    return {1, arguments.positional[0]};
  }
  const Input input = openInput(arguments, Purpose::Cubes);
  const std::optional<Entry> entry = input.next({});
  if (!entry) throw UsageError("there is no cube to show");
  if (const auto more =
          input.interactive || !entry->error.empty() ? std::nullopt : input.next({})) {
    throw InputError(fmt::format("show takes one cube, but line {} has more", more->line));
  }
  return *entry;
}

Subject subjectOf(const Position& position) {
  if (position.blanks.none()) return {frameOf(position), position.cube};
  return {.frame = frameOf(position),
          .facts = fmt::format("Facelets:    {}\n", toFacelets(position))};
}

Subject subjectOf(const Goal& goal) {
  if (goal.isPosition()) return subjectOf(Position(goal.position()));
  std::string facts;
  for (const NamedGoal& each : namedGoals()) {
    if (each.name == goal.name())
      facts = fmt::format("Goal:        {} ({})\n", each.name, each.meaning);
  }
  facts += fmt::format("Mask:        {}\n", std::string_view(goal.mask().data(), kStickerCount));
  return {.frame = frameOf(goal), .facts = facts};
}

Subject subjectOf(const Diagnosis& diagnosis, std::string fault) {
  Subject subject = {.fault = std::move(fault)};
  std::ranges::copy(diagnosis.facelets, subject.frame.symbols.begin());
  for (const Correction& correction : diagnosis.corrections) {
    for (const int facelet : correction.facelets) subject.frame.marked.set(facelet);
  }
  if (subject.frame.marked.any()) subject.facts = "A star marks each suspect.\n";
  return subject;
}

Subject readSubject(const Arguments& arguments) {
  const InputOptions input = readInputOptions(arguments, Purpose::Cubes);
  const auto readAsGoal = [&](const std::string& text) { return readGoal(text, input.notation); };
  if (const std::optional<Goal> goal = arguments.read("goal", readAsGoal)) {
    if (!arguments.positional.empty() || arguments.has("file")) {
      throw UsageError("show draws a cube or a --goal, not both");
    }
    return subjectOf(*goal);
  }
  const Entry entry = readOnlyEntry(arguments);
  try {
    return subjectOf(positionOf(entry, input));
  } catch (const InputError& error) {
    const std::string place =
        arguments.positional.empty() ? fmt::format("line {}: ", entry.line) : "";
    const std::optional<Diagnosis> diagnosis = diagnose(entry.text, input.notation);
    if (!diagnosis || !entry.error.empty()) throw InputError(place + error.what());
    return subjectOf(*diagnosis, place + error.what());
  }
}

std::string describeSymmetry(const Cube& cube) {
  const auto countGiving = [&](const Cube& image) {
    return std::ranges::count_if(Symmetry::all(),
                                 [&](const Symmetry& symmetry) { return symmetry(cube) == image; });
  };
  const auto inverting = countGiving(cube.inverse());
  return fmt::format("{} of {}, and {} with inversion", countGiving(cube), kSymmetryCount,
                     inverting == 0 ? "none" : std::to_string(inverting));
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

void printFacts(const Subject& subject, const SolverOptions& solver) {
  if (!subject.facts.empty()) printOutput('\n' + subject.facts);
  if (!subject.cube) return;
  const Cube& cube = *subject.cube;
  printOutput(fmt::format("\nFacelets:    {}\nReid:        {}\nSymmetry:    {}\n", toFacelets(cube),
                          toReid(cube), describeSymmetry(cube)));
  printOutput(fmt::format("Lower bound: {}\n", describeLowerBound(cube, solver)));
}

ExitCode show(const Arguments& arguments) {
  const SolverOptions solver = readSolverOptions(arguments);
  const Subject subject = readSubject(arguments);
  const auto play = [&](const std::string& text) {
    return framesOf(subject.frame, readSolution(text));
  };
  const std::vector<Frame> frames =
      arguments.read("solution", play).value_or(std::vector{subject.frame});

  const std::optional<std::string> svg = arguments.text("svg");
  if (svg == "-") {
    printOutput(drawSvg(frames));
  } else {
    if (svg) writeSvg(*svg, drawSvg(frames));
    printOutput(drawForOutput({frames.data(), 1}));
    printFacts(subject, solver);
    if (frames.size() > 1 && !svg) printOutput('\n' + drawForOutput(std::span(frames).subspan(1)));
  }
  if (!subject.fault.empty()) throw InputError(subject.fault);
  if (arguments.has("solution") && !arguments.has("goal") && !looksSolved(frames.back())) {
    printMessage(kProgramName, "the moves of --solution leave the cube unsolved");
  }
  return ExitCode::Success;
}

}  // namespace

Command showCommand() {
  return {.name = "show",
          .summary = "draw a cube or a goal, and say what is known of it",
          .usage = {"[OPTIONS] [CUBE | --goal GOAL]"},
          .description =
              "Prints the net, in colour on a terminal unless NO_COLOR is set, then the facelets, "
              "Reid's notation, the symmetry and the databases' lower bound.",
          .options = joinOptions(
              {{{"svg", "FILE", "draw it there too; - prints the SVG alone"},
                {"solution", "MOVES", "also draw the cube after each of these moves"},
                goalOption(),
                fileOption("read the cube from a file")},
               inputOptions(Purpose::Cubes, false),
               {metricOption(), memoryOption("use the largest set within SIZE"), pdbDirOption()}}),
          .examples = {{R"(cubestar show "R U F" --solution "F' U' R'" --svg steps.svg)"},
                       {"cubestar show --goal xcross"}},
          .maxPositional = kAnyNumber,
          .run = show};
}

}  // namespace cubestar::cli

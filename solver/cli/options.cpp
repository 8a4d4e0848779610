#include "solver/cli/options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "common/cli/shared_options.hpp"
#include "common/notation/notation.hpp"

namespace cubestar::cli {
namespace {

/// Names the option in what `read` throws.
template <typename Reader>
auto readValue(std::string_view option, const Reader& read) {
  try {
    return read();
  } catch (const InputError& error) {
    throw UsageError(fmt::format("--{}: {}", option, error.what()));
  }
}

/// Cubers write a subgroup as `<R, U>`.
std::string withoutSetBrackets(std::string text) {
  for (const std::string_view bracket : {"<", ">", "⟨", "⟩", "{", "}"}) {
    const std::size_t at = text.find(bracket);
    if (at != std::string::npos) std::fill_n(&text[at], bracket.size(), ' ');
  }
  return text;
}

Moves readAllowedMoves(const Arguments& arguments, const std::string& given) {
  const std::string text = withoutSetBrackets(given);
  // The scramble grammar would take `M` for `R L'`, and so allow other moves than were named.
  // Beyond ASCII it knows only other shapes of spaces, primes and counts.
  const bool plain = std::ranges::all_of(text, [](char byte) {
    return static_cast<unsigned char>(byte) >= 0x80 ||
           std::string_view("URFDLB2'` \t,").find(byte) != std::string_view::npos;
  });
  Moves moves = plain ? readValue("moves", [&] { return readMoves(text); }) : Moves();
  if (moves.empty()) arguments.refuse("moves", "faces, as in \"R U F2\"");
  return moves;
}

}  // namespace

std::vector<Option> joinOptions(std::initializer_list<std::vector<Option>> groups) {
  std::vector<Option> options;
  for (const auto& group : groups) options.insert(options.end(), group.begin(), group.end());
  return options;
}

std::vector<Option> solverOptions() {
  return {metricOption(), threadsOption(), memoryOption("use the largest set within SIZE"),
          pdbDirOption()};
}

Option engineOption() {
  return {.name = "engine",
          .help = "reference is the textbook search, to 13 moves",
          .choices = {"fast", "reference"}};
}

SolverOptions readSolverOptions(const Arguments& arguments) {
  return {.directory = readPdbDir(arguments),
          .metric = readMetric(arguments),
          .memory = readMemory(arguments).value_or(0),
          .threads = readThreads(arguments),
          .reference = arguments.text("engine") == "reference"};
}

std::vector<Option> searchOptions() {
  return {{"moves", "FACES", "turn only these faces; F2 is half turns alone"},
          {"goal", "CUBE", "solve to this position"},
          {"timeout", "SECONDS", "give up on a cube after this long"}};
}

SearchOptions readSearchOptions(const Arguments& arguments) {
  SearchOptions search;
  if (const auto text = arguments.text("moves"))
    search.moves = MoveSet(readAllowedMoves(arguments, *text));
  if (const auto text = arguments.text("goal")) {
    search.goal = readValue("goal", [&] { return readCube(*text, readInputFormat(arguments)); });
  }
  if (const auto seconds = arguments.seconds("timeout")) search.timeout.emplace(*seconds);
  return search;
}

Option formatOption() {
  return {.name = "format",
          .help = "json is one object a line (default: text)",
          .choices = {"text", "json", "csv"}};
}

Format readFormat(const Arguments& arguments) {
  const auto name = arguments.text("format");
  if (name == "json") return Format::Json;
  return name == "csv" ? Format::Csv : Format::Text;
}

Option inputFormatOption() {
  return {.name = "input-format",
          .help = "for text that fits two forms",
          .choices = {"moves", "facelets", "reid"}};
}

InputFormat readInputFormat(const Arguments& arguments) {
  const auto name = arguments.text("input-format");
  if (name == "moves") return InputFormat::Moves;
  if (name == "facelets") return InputFormat::Facelets;
  return name == "reid" ? InputFormat::Reid : InputFormat::Auto;
}

}  // namespace cubestar::cli

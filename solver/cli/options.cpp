#include "solver/cli/options.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <string>

#include "common/cli/shared_options.hpp"

namespace cubestar::cli {

std::vector<Option> joinOptions(std::initializer_list<std::vector<Option>> groups) {
  std::vector<Option> options;
  for (const auto& group : groups) options.insert(options.end(), group.begin(), group.end());
  return options;
}

std::vector<Option> secondary(std::vector<Option> options) {
  for (Option& option : options) option.secondary = true;
  return options;
}

std::vector<Option> solverOptions() {
  return joinOptions(
      {{metricOption(), threadsOption()},
       secondary({memoryOption("use the largest set within SIZE"), pdbDirOption()})});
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

Option goalOption() {
  Option goal = {"goal", "GOAL"};
  for (const NamedGoal& each : namedGoals()) goal.suggestions.emplace_back(each.name);
  goal.help = fmt::format("a position, a mask, or one of {}", fmt::join(goal.suggestions, ", "));
  return goal;
}

Option timeoutOption() { return {"timeout", "SECONDS", "give up on a cube after this long"}; }

std::optional<std::chrono::duration<double>> readDuration(const Arguments& arguments,
                                                          std::string_view name) {
  const std::optional<double> seconds = arguments.seconds(name);
  return seconds ? std::optional(std::chrono::duration<double>(*seconds)) : std::nullopt;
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

}  // namespace cubestar::cli

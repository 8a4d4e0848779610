#include "solver/cli/commands/solve.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>

#include "solver/cli/batch/batch.hpp"
#include "solver/cli/formats/list_writer.hpp"
#include "solver/cli/formats/report.hpp"
#include "solver/cli/options.hpp"

namespace cubestar::cli {
namespace {

/// Whether the words are one cube that the shell has taken apart, as `R U F` or `UF UR UB ...`.
bool looksUnquoted(const std::vector<std::string>& words) {
  const auto hasSpace = [](const std::string& word) {
    return word.find_first_of(" \t\n") != std::string::npos;
  };
  const auto isFragment = [](const std::string& word) {
    const auto letters = std::count_if(word.begin(), word.end(),
                                       [](unsigned char byte) { return std::isalpha(byte) != 0; });
    return letters == 1 || letters == 2;
  };
  return words.size() > 1 && std::none_of(words.begin(), words.end(), hasSpace) &&
         std::any_of(words.begin(), words.end(), isFragment);
}

Input readInput(const Arguments& arguments) {
  const std::vector<std::string>& cubes = arguments.positional;
  if (cubes.empty()) return openInput(arguments, Purpose::Cubes);
  if (arguments.has("file")) throw UsageError("give cubes as arguments or with --file, not both");
  if (looksUnquoted(cubes)) {
    throw UsageError(fmt::format("these would be {} cubes; for one cube, put it in quotes: \"{}\"",
                                 cubes.size(), fmt::join(cubes, " ")));
  }
  std::vector<Entry> entries;
  entries.reserve(cubes.size());
  for (const std::string& cube : cubes) entries.push_back({entries.size() + 1, cube});
  return inputOf(std::move(entries));
}

std::optional<ListOptions> readList(const Arguments& arguments, Metric metric) {
  const ListOptions list = {arguments.integer<int>("plus", 0, metric.longest()).value_or(0),
                            arguments.integer<std::uint64_t>("count", 1), arguments.has("unique")};
  const bool hasExtent = arguments.has("all") || arguments.has("plus") || list.count;
  if (const auto best = arguments.integer<std::uint64_t>("best", 1)) {
    if (hasExtent)
      throw UsageError("--best says how many to list, so omit --all, --plus and --count");
    return ListOptions{.count = best, .unique = list.unique, .best = true};
  }
  return hasExtent || list.unique ? std::optional(list) : std::nullopt;
}

void readLimits(const Arguments& arguments, Metric metric, SearchOptions& search) {
  search.maxLength =
      arguments.integer<int>("max-length", 0, metric.longest()).value_or(search.maxLength);
  search.accept = arguments.integer<int>("accept", 0, metric.longest());
  search.within = readDuration(arguments, "within");
  search.timeout = readDuration(arguments, "timeout");
  if (arguments.has("prepare") && !search.within && !search.accept) {
    throw UsageError("--prepare builds tables for --within or --accept, so give one of those too");
  }
}

/// Cubes that are yet to be read are taken to be whole ones.
bool anyNeedsDatabases(const Arguments& arguments, const Notation& notation,
                       const SearchOptions& search) {
  if (arguments.positional.empty()) return needsDatabases({}, search);
  return std::ranges::any_of(arguments.positional, [&](const std::string& cube) {
    try {
      return needsDatabases(readPosition(cube, notation), search);
    } catch (const InputError&) {
      return false;  // Its result will say why, and that takes no database.
    }
  });
}

/// The solved cube takes no search, but has the tables made before any real cube waits for them.
void startUp(const Backend& backend, SearchOptions search) {
  search.goal = {};
  backend.solve({}, search);
}

struct Solving {
  Backend backend;
  InputOptions input;
  std::optional<ListOptions> list;
  Style style;

  Outcome operator()(Job& job) const { return outcomeOf(list ? listAll(job) : solveOne(job)); }

  Verdict solveOne(Job& job) const {
    Verdict verdict =
        judge([&] { return backend.solve(positionOf(job.entry, input), job.search); });
    appendResult(job, verdict, style);
    return verdict;
  }

  Verdict listAll(Job& job) const {
    ListWriter writer(job, style, *list);
    const auto add = [&](const Moves& solution) { writer.add(solution); };
    Verdict verdict = judge(
        [&] { return backend.enumerate(positionOf(job.entry, input), *list, add, job.search); });
    writer.end(verdict);
    return verdict;
  }
};

ExitCode solve(const Arguments& arguments, Interrupt& interrupt, const BackendOpener& open) {
  SolverOptions solver = readSolverOptions(arguments);
  const std::optional<ListOptions> list = readList(arguments, solver.metric);
  const InputOptions input = readInputOptions(arguments, Purpose::Cubes);
  const Style style(arguments, list ? Style::Results::Lists : Style::Results::Single, input.keep);

  Batch batch;
  batch.command = "solve";
  batch.question = readQuestion(arguments, input.notation, batch.search);
  readLimits(arguments, solver.metric, batch.search);
  batch.showsBest = !list || batch.search.within || batch.search.accept;
  batch.input = readInput(arguments);
  batch.header = style.header();
  solver.lazy = !anyNeedsDatabases(arguments, input.notation, batch.search);
  solver.prepareForDeadlines = arguments.has("prepare");
  const bool findsByDeadline =
      (batch.search.within || batch.search.accept) && batch.search.goal.isPosition();
  batch.open = [&] {
    const Backend backend = open(solver);
    const bool findsHere = findsByDeadline && backend.isLocal;
    if (findsHere) startUp(backend, batch.search);
    // More threads make a better answer by the same deadline, so they all work on one cube.
    const bool takesOneAtATime = findsHere && batch.search.within;
    return Staff{takesOneAtATime ? 1 : backend.workers, Solving{backend, input, list, style}};
  };
  return runBatch(batch, arguments, interrupt);
}

}  // namespace

Command solveCommand(Interrupt& interrupt, BackendOpener open) {
  const std::vector<Option> options = joinOptions(
      {{fileOption("read the cubes from a file")},
       questionOptions(),
       {{"all", "", "list every optimal solution"},
        {"best", "N", "list the N shortest solutions, however long"}},
       secondary({{"plus", "K", "list those up to K moves longer than optimal too"},
                  {"count", "N", "list at most N solutions"},
                  {"unique", "", "list one of each class under symmetry"},
                  {"max-length", "N", "look for no solution longer than N"}}),
       {timeoutOption(),
        {"within", "SECONDS", "give the best found by then, proved or not"},
        {"accept", "N", "stop at the first solution of length N or less"}},
       outputOptions(),
       secondary(inputOptions(Purpose::Cubes)),
       secondary({engineOption(),
                  {"prepare", "", "first build the large tables for --within and --accept"}}),
       solverOptions()});
  return {.name = "solve",
          .summary = "find shortest solutions",
          .usage = {"[OPTIONS] [CUBE...]"},
          .description = "Without CUBE or --file, it reads standard input.",
          .options = options,
          .examples = {{R"(cubestar "R U2 R' U" --all --moves "R U")"},
                       {"cubestar --file cubes.txt --format csv --output solved.csv --resume"}},
          .maxPositional = kAnyNumber,
          .run = [&interrupt, open = std::move(open)](const Arguments& arguments) {
            return solve(arguments, interrupt, open);
          }};
}

}  // namespace cubestar::cli

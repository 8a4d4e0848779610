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

std::optional<ListOptions> readList(const Arguments& arguments) {
  const ListOptions list = {arguments.integer<int>("plus", 0, kLongestSolution).value_or(0),
                            arguments.integer<std::uint64_t>("count", 1), arguments.has("unique")};
  const bool wanted = arguments.has("all") || arguments.has("plus") || list.count || list.unique;
  return wanted ? std::optional(list) : std::nullopt;
}

struct Solving {
  Backend backend;
  InputFormat inputFormat;
  std::optional<ListOptions> list;
  Style style;

  Outcome operator()(Job& job) const { return outcomeOf(list ? listAll(job) : solveOne(job)); }

  Verdict solveOne(Job& job) const {
    Verdict verdict =
        judge([&] { return backend.solve(cubeOf(job.entry, inputFormat), job.search); });
    appendResult(job, verdict, style);
    return verdict;
  }

  Verdict listAll(Job& job) const {
    ListWriter writer(job, style);
    const auto add = [&](const Moves& solution) { writer.add(solution); };
    Verdict verdict = judge(
        [&] { return backend.enumerate(cubeOf(job.entry, inputFormat), *list, add, job.search); });
    writer.end(verdict);
    return verdict;
  }
};

ExitCode solve(const Arguments& arguments, Interrupt& interrupt, const BackendOpener& open) {
  const SolverOptions solver = readSolverOptions(arguments);
  const std::optional<ListOptions> list = readList(arguments);
  const Style style = {readFormat(arguments), solver.metric, arguments.positional.empty()};

  Batch batch;
  batch.command = "solve";
  batch.search = readSearchOptions(arguments);
  batch.search.maxLength =
      arguments.integer<int>("max-length", 0, kLongestSolution).value_or(kLongestSolution);
  batch.input = readInput(arguments);
  if (style.format == Format::Csv) {
    batch.header = fmt::format("{}{}\n", kColumns, list ? ",complete" : "");
  }
  batch.open = [&] {
    const Backend backend = open(solver);
    return Staff{backend.workers, Solving{backend, readInputFormat(arguments), list, style}};
  };
  return runBatch(batch, arguments, interrupt);
}

}  // namespace

Command solveCommand(Interrupt& interrupt, BackendOpener open) {
  const std::vector<Option> own = {fileOption("read the cubes from a file"),
                                   {"all", "", "list every optimal solution"},
                                   {"plus", "K", "also list those up to K moves longer"},
                                   {"count", "N", "list at most N solutions"},
                                   {"unique", "", "list one of each class under symmetry"},
                                   {"max-length", "N", "look for no solution longer than N"}};
  return {.name = "solve",
          .summary = "find shortest solutions",
          .usage = {"[OPTIONS] [CUBE...]"},
          .description = "Without CUBE or --file, it reads standard input.",
          .options = joinOptions({own,
                                  searchOptions(),
                                  outputOptions(),
                                  {inputFormatOption(), engineOption()},
                                  solverOptions()}),
          .examples = {{R"(cubestar "R U2 R' U" --all --moves "R U")"},
                       {"cubestar --file cubes.txt --format csv --output solved.csv --resume"}},
          .maxPositional = kAnyNumber,
          .run = [&interrupt, open = std::move(open)](const Arguments& arguments) {
            return solve(arguments, interrupt, open);
          }};
}

}  // namespace cubestar::cli

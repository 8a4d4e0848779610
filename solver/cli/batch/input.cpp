#include "solver/cli/batch/input.hpp"

#include <unistd.h>

#include <algorithm>
#include <memory>
#include <span>

#include "common/cli/terminal.hpp"
#include "common/notation/characters.hpp"
#include "common/system/file.hpp"
#include "solver/cli/batch/reading_thread.hpp"

namespace cubestar::cli {
namespace {

constexpr std::uint64_t kSampleBytes = 1 << 20;

File openFile(const std::string& name) {
  try {
    File file =
        name == "-" ? File(fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 3), "standard input") : File(name);
    if (S_ISDIR(file.status().st_mode)) throwSystemError("read", file.path(), EISDIR);
    return file;
  } catch (const SystemError& error) {
    throw InputError(error.what());  // A wrong call, and no failure of the machine.
  }
}

/// Exact for a small file. A large one is taken to go on as it starts.
double estimateLines(const File& file) {
  if (!S_ISREG(file.status().st_mode)) return 0;
  std::vector<std::byte> sample(std::min(file.size(), kSampleBytes));
  sample.resize(file.readAt(0, sample));
  if (sample.empty()) return 0;
  const auto lines = std::count(sample.begin(), sample.end() - 1, std::byte{'\n'}) + 1;
  return static_cast<double>(lines) * static_cast<double>(file.size()) /
         static_cast<double>(sample.size());
}

}  // namespace

Input inputOf(std::vector<Entry> entries) {
  const auto lines = static_cast<double>(entries.size());
  return {[entries = std::move(entries), at = std::size_t{0}](const std::stop_token&) mutable {
            return at < entries.size() ? std::optional(entries[at++]) : std::nullopt;
          },
          lines};
}

Option fileOption(std::string help) {
  return {.name = "file", .value = "FILE", .help = std::move(help), .letter = 'f'};
}

std::vector<Option> inputOptions(Purpose purpose, bool withKeep) {
  std::vector<Option> options = {
      {"input-format", "", "for text that fits two forms", {"moves", "facelets", "reid"}},
      {"facelet-order", "ORDER", "six faces such as ULFRBD, rows or deepcubea"},
      {"column", "NAME|N", "the column or JSON key that holds the cubes"}};
  if (withKeep) options.push_back({"keep", "NAME,...", "copy these fields into each result"});
  if (purpose == Purpose::CubesAndSolutions) {
    options.push_back({"niss", "", "moves in parentheses are on the inverse"});
  }
  return options;
}

InputOptions readInputOptions(const Arguments& arguments, Purpose purpose) {
  InputOptions options = {.purpose = purpose,
                          .column = arguments.text("column").value_or(""),
                          .niss = arguments.has("niss")};
  if (const auto name = arguments.text("input-format")) {
    options.notation.format = name == "moves"  ? InputFormat::Moves
                              : name == "reid" ? InputFormat::Reid
                                               : InputFormat::Facelets;
  }
  try {
    options.notation.order = FaceletOrder(arguments.text("facelet-order").value_or("URFDLB"));
  } catch (const InputError&) {
    arguments.refuse("facelet-order", "six face letters such as ULFRBD, or rows or deepcubea");
  }
  if (const auto names = arguments.text("keep")) {
    for (const std::string_view name : splitAt(*names, ',')) {
      if (options.keep.emplace_back(trimmed(name)).empty())
        arguments.refuse("keep", "names parted by commas");
    }
  }
  return options;
}

Input openInput(const Arguments& arguments, Purpose purpose) {
  InputOptions options = readInputOptions(arguments, purpose);
  File file = openFile(arguments.text("file").value_or("-"));
  const double lines = isTerminal(STDERR_FILENO) ? estimateLines(file) : 0;
  const bool interactive = canPrompt(file.descriptor());
  const auto reading =
      std::make_shared<ReadingThread>(std::move(file), std::move(options), interactive);
  return {[reading](const std::stop_token& stop) { return reading->next(stop); }, lines,
          interactive};
}

}  // namespace cubestar::cli

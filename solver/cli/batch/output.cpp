#include "solver/cli/batch/output.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "common/system/shell.hpp"

namespace cubestar::cli {
namespace {

/// These may differ between a run and its resumption. Every other option must be the same.
constexpr std::array<std::string_view, 7> kIncidental = {"file",    "memory", "output", "pdb-dir",
                                                         "prepare", "resume", "threads"};
constexpr std::array<std::string_view, 3> kDefaults = {" --engine fast", " --format text",
                                                       " --metric htm"};

bool holds(const auto& list, std::string_view item) {
  return std::find(list.begin(), list.end(), item) != list.end();
}

std::string settingsOf(std::string_view command, const Arguments& arguments) {
  std::string settings(command);
  for (const auto& [name, value] : arguments.options) {
    const std::string words = value.empty() ? fmt::format(" --{}", name)
                                            : fmt::format(" --{} {}", name, shellQuoted(value));
    if (!holds(kIncidental, name) && !holds(kDefaults, words)) settings += words;
  }
  return settings;
}

}  // namespace

Output::Output(std::string_view command, const Arguments& arguments, const Input& input) {
  const std::filesystem::path path = arguments.text("output").value_or("-");
  std::error_code ignored;  // Journal says what is wrong with a path.
  const std::filesystem::file_status status = std::filesystem::status(path, ignored);
  if (path.empty() || (path != "-" && is_directory(status))) {
    arguments.refuse("output", "the name of a file");
  }
  if (path == "-" || is_other(status)) {
    if (arguments.has("resume")) throw UsageError("--resume needs --output with an ordinary file");
    stream_.emplace(path);
  } else {
    journal_.emplace(path, arguments.has("resume"), settingsOf(command, arguments), input);
    exitCode_ = journal_->exitCode();
  }
}

void Output::start(std::string_view header) {
  if (stream_) {
    stream_->write(header);
  } else if (journal_->start()) {
    journal_->append(header);
    journal_->commit(0, exitCode_);
  }
}

void Output::write(const Window::Ready& ready) {
  // Results behind an unfinished one are shown, but a resumed run starts at that one.
  std::size_t settled = 0;
  for (const Window::Ready::Result& result : ready.results) {
    if (!unfinished_ && !result.outcome.isFinal()) unfinished_ = result;
    if (unfinished_) break;
    exitCode_ = worse(exitCode_, result.outcome.code);
    ++settled;
  }

  std::string_view text = ready.text;
  if (stream_) {
    if (text.empty()) stream_->requireReader();
    stream_->write(text);
    return;
  }
  if (settled > 0) {
    const std::size_t end = ready.results[settled - 1].end;
    journal_->append(text.substr(0, end));
    journal_->commit(settled, exitCode_);
    text.remove_prefix(end);
  }
  journal_->append(text);
  journal_->saveIfDue();
}

}  // namespace cubestar::cli

// Where the entries of a batch come from.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "common/cli/command.hpp"
#include "solver/input/entry.hpp"

namespace cubestar::cli {

struct Input {
  /// The next entry; nothing at the end, or soon after the token is stopped.
  std::function<std::optional<Entry>(const std::stop_token&)> next;
  /// About how many lines there are, to tell the time left. 0: not known.
  double lines = 0;
  /// A person types the entries, and is prompted for each.
  bool interactive = false;
};

Input inputOf(std::vector<Entry> entries);

Option fileOption(std::string help);
/// `--input-format`, `--facelet-order` and `--column`; `--keep` if results are written; and
/// `--niss` for solutions.
std::vector<Option> inputOptions(Purpose purpose, bool withKeep = true);
InputOptions readInputOptions(const Arguments& arguments, Purpose purpose);

/// `--file`, else standard input. Throws InputError if the file cannot be opened.
Input openInput(const Arguments& arguments, Purpose purpose);

}  // namespace cubestar::cli

// Runs a command over its entries on many threads, and writes the results in input order.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "common/cli/command.hpp"
#include "solver/cli/batch/input.hpp"
#include "solver/cli/interrupt.hpp"
#include "solver/cli/job.hpp"

namespace cubestar::cli {

/// Who answers the entries.
struct Staff {
  unsigned workers;  ///< This many calls of `answer` may run at once.
  Answerer answer;
};

struct Batch {
  std::string command;
  Input input;
  Question question;
  SearchOptions search;
  /// On a terminal, searches are asked for their best solution so far, to show it.
  bool showsBest = false;
  std::string header;  ///< Comes before the first result.
  /// Opens the databases. It is called only once the input and the output are known to be in order.
  std::function<Staff()> open;
};

/// `--format`, `--output` and `--resume`.
std::vector<Option> outputOptions();

ExitCode runBatch(const Batch& batch, const Arguments& arguments, Interrupt& interrupt);

}  // namespace cubestar::cli

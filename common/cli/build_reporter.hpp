// What a program says on standard error while databases are built or checked.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "common/cli/status_line.hpp"
#include "common/runtime/stopwatch.hpp"
#include "cubestar/cubestar.hpp"

namespace cubestar::cli {

/// On a terminal it draws a bar, and elsewhere it prints a plain line every few seconds.
class BuildReporter {
 public:
  explicit BuildReporter(std::string_view program) : program_(program) {}

  /// `step` is as in "generating joint-htm-4G". A share of 1 leaves a line with the time taken.
  void progress(std::string_view step, double share);
  void notice(std::string_view message);

 private:
  std::string program_;
  std::string step_;
  std::optional<StatusLine> bar_;  ///< Each step has its own.
  Stopwatch stopwatch_;
  double lastLine_ = 0;
};

/// Has the options' notices and building progress printed under the program's name.
void printReports(SolverOptions& options, std::string_view program);

}  // namespace cubestar::cli

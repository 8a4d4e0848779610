// What cubestar-pdb says on standard error while it works.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "common/cli/status_line.hpp"
#include "common/runtime/stopwatch.hpp"

namespace cubestar::cli {

inline constexpr const char* kGeneratorName = "cubestar-pdb";

void printNotice(std::string_view message);

/// One piece of work. On a terminal it is a progress bar, erased at the end of the scope.
class Step {
 public:
  /// `name` is as in "generating joint-htm-4G.pdb".
  explicit Step(std::string name);

  /// Takes the share that is done. Off a terminal, it prints a plain line every few seconds.
  std::function<void(double)> progress();

  /// Leaves a line with the time taken.
  void finish();

 private:
  std::string name_;
  StatusLine bar_;
  Stopwatch stopwatch_;
  double lastLine_ = 0;
};

}  // namespace cubestar::cli

// What a batch needs to know of a result, besides its text.
#pragma once

#include <optional>

#include "common/cli/exit_code.hpp"
#include "cubestar/types.hpp"

namespace cubestar::cli {

struct Outcome {
  /// What `verify` made of the solution that it was given.
  struct Check {
    bool solves = false;
    std::optional<int> excess;  ///< Over the optimal length, if that was found.
  };

  ExitCode code = ExitCode::Success;
  /// The best length found; for Interrupted, the lower bound reached; -1 if there is none to tell.
  int length = -1;
  // These two are only for the terminal, so a journal does not keep them.
  std::optional<Metric> metric;
  std::optional<Check> check;

  /// Whether running the entry again would add nothing.
  [[nodiscard]] bool isFinal() const {
    return code != ExitCode::Interrupted && code != ExitCode::Failure;
  }
};

}  // namespace cubestar::cli

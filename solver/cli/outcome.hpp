// What a batch needs to know of a result, besides its text.
#pragma once

#include "common/cli/exit_code.hpp"

namespace cubestar::cli {

struct Outcome {
  ExitCode code = ExitCode::Success;
  /// The optimal length; for Interrupted, the lower bound reached; -1 if there is none to tell.
  int length = -1;

  /// Whether running the entry again would add nothing.
  [[nodiscard]] bool isFinal() const {
    return code != ExitCode::Interrupted && code != ExitCode::Failure;
  }
};

}  // namespace cubestar::cli

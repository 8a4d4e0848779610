// One entry of a batch, in the hands of a worker.
#pragma once

#include <functional>
#include <string>

#include "common/runtime/stopwatch.hpp"
#include "cubestar/cubestar.hpp"
#include "solver/cli/outcome.hpp"
#include "solver/cli/question.hpp"
#include "solver/input/entry.hpp"

namespace cubestar::cli {

struct Job {
  Entry entry;
  Question question;
  /// The command's options, with the batch's own stop token, progress and checkpoints.
  SearchOptions search;
  /// The result is appended here.
  std::string text;
  /// Lets the batch take `text` before the result is whole. It may wait for earlier results.
  std::function<void()> flush;
  Stopwatch stopwatch;
};

/// Called on many threads at once. What it throws ends the batch.
using Answerer = std::function<Outcome(Job&)>;

}  // namespace cubestar::cli

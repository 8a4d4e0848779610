// What is asked about a cube: the options that records carry, so that `verify` can ask the same.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "common/cli/command.hpp"
#include "cubestar/question.hpp"

namespace cubestar::cli {

/// Besides the metric. These are the names of the options, and of the fields of a record.
inline constexpr std::array<std::string_view, 4> kQuestionParts = {"goal", "moves", "before",
                                                                   "after"};

struct Question {
  Metric metric;
  /// As they were written, in the order of `kQuestionParts`. One that was not given is empty.
  std::array<std::string, kQuestionParts.size()> parts;
};

/// `--goal`, `--moves`, `--before` and `--after`.
std::vector<Option> questionOptions();

/// Reads those and `--metric`, and puts what the parts mean into `search`.
Question readQuestion(const Arguments& arguments, const Notation& notation, SearchOptions& search);

}  // namespace cubestar::cli

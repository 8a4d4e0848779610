// The side file of `--output`: all that `--resume` needs besides the results themselves.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "solver/cli/outcome.hpp"

namespace cubestar::cli {

struct ResumeState {
  /// What is known of an entry whose result is not yet in the output.
  struct Pending {
    std::string text;  ///< Its result if it has an outcome, and else its search's checkpoint.
    std::optional<Outcome> outcome;
  };

  std::string settings;  ///< The command and the options that shape its results.

  std::uint64_t entriesRead = 0;
  std::uint64_t inputHash = 0;  ///< Of those entries.
  bool inputEnded = false;

  std::uint64_t entriesWritten = 0;
  std::uint64_t outputBytes = 0;  ///< They take this much of the output, which is on the disk.
  std::uint64_t outputHash = 0;   ///< Of those bytes.
  ExitCode exitCode = ExitCode::Success;

  std::map<std::uint64_t, Pending> pending;  ///< By the entry's number, from 0.

  [[nodiscard]] bool isComplete() const { return inputEnded && entriesWritten == entriesRead; }
};

std::string encodeState(const ResumeState& state);

/// Nothing if the bytes are damaged, or of another version.
std::optional<ResumeState> decodeState(std::string_view bytes);

}  // namespace cubestar::cli

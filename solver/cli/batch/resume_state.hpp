// The side file of `--output`: all that `--resume` needs besides the results themselves.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "solver/cli/outcome.hpp"

namespace cubestar::cli {

struct ResumeState {
  static constexpr int kFormat = 2;

  /// What is known of an entry whose result is not yet in the output.
  struct Pending {
    std::string text;  ///< Its result if it has an outcome, and else its search's checkpoint.
    std::optional<Outcome> outcome;
  };

  int format = kFormat;  ///< Of the side file that this was read from.
  std::string settings;  ///< The command and the options that shape its results.

  std::uint64_t entriesRead = 0;
  std::uint64_t inputHash = 0;  ///< Of those entries.
  bool inputEnded = false;

  std::uint64_t entriesWritten = 0;
  std::uint64_t outputBytes = 0;  ///< They take this much of the output, which is on the disk.
  std::uint64_t outputHash = 0;   ///< Of those bytes.
  ExitCode exitCode = ExitCode::Success;

  /// Later bytes are this run's own if the whole output has one of these hashes.
  std::vector<std::uint64_t> ownHashes;
  /// Which start of which machine the run is on. It is empty once the run has ended in good order.
  std::string bootId;

  std::map<std::uint64_t, Pending> pending;  ///< By the entry's number, from 0.

  [[nodiscard]] bool isComplete() const { return inputEnded && entriesWritten == entriesRead; }
};

std::string encodeState(const ResumeState& state);

/// Appending these bytes to an encoded state adds to its `ownHashes`.
std::string encodeOwnHashes(std::span<const std::uint64_t> hashes);

/// Whether a file that starts with these bytes is a side file, of any format and sound or not.
bool startsLikeState(std::string_view bytes);

/// Nothing if the bytes are damaged, or of a later format.
std::optional<ResumeState> decodeState(std::string_view bytes);

}  // namespace cubestar::cli

// Where the results of a batch go: a stream, or a file with its journal.
#pragma once

#include <optional>
#include <string_view>

#include "common/cli/arguments.hpp"
#include "solver/cli/batch/input.hpp"
#include "solver/cli/batch/journal.hpp"
#include "solver/cli/batch/stream.hpp"
#include "solver/cli/batch/window.hpp"

namespace cubestar::cli {

class Output {
 public:
  /// Reads `--output` and `--resume`, and throws as Journal does. It writes nothing yet.
  Output(std::string_view command, const Arguments& arguments, const Input& input);

  /// Null for a stream. Otherwise the entries are to be read through it.
  [[nodiscard]] Journal* journal() { return journal_ ? &*journal_ : nullptr; }

  void start(std::string_view header);
  /// Also to be called with nothing ready, several times a second. Throws StreamClosed.
  void write(const Window::Ready& ready);

  /// Of all that is written, by earlier runs too.
  [[nodiscard]] ExitCode exitCode() const { return exitCode_; }
  /// The first result that was cut off by an interruption.
  [[nodiscard]] const std::optional<Window::Ready::Result>& unfinished() const {
    return unfinished_;
  }

 private:
  std::optional<Stream> stream_;
  std::optional<Journal> journal_;
  ExitCode exitCode_ = ExitCode::Success;
  std::optional<Window::Ready::Result> unfinished_;
};

}  // namespace cubestar::cli

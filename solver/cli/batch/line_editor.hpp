// Reads lines from a terminal, with editing and history from libedit.
#pragma once

#include <memory>
#include <optional>
#include <stop_token>
#include <string>

namespace cubestar::cli {

/// The library is loaded only here, since linking to it would slow the start of every call. Where
/// it is not installed, the terminal's own editing is left. One thread must make and use this.
class LineEditor {
 public:
  LineEditor(int descriptor, std::stop_token stop);
  LineEditor(const LineEditor&) = delete;
  LineEditor& operator=(const LineEditor&) = delete;
  ~LineEditor();

  /// Shows the prompt on standard error. Gives nothing at the end, or once the token is stopped.
  std::optional<std::string> readLine(std::string prompt);
  /// Adds a line to those that the arrow keys bring back.
  void remember(const std::string& line);

 private:
  struct Library;

  std::optional<char> readByte();

  int descriptor_;
  std::stop_token stop_;
  std::string prompt_;
  std::unique_ptr<Library> library_;
};

}  // namespace cubestar::cli

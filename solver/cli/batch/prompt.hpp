// The dialogue with a person who types cubes.
#pragma once

#include <stop_token>
#include <string>
#include <string_view>
#include <utility>

#include "solver/cli/batch/line_editor.hpp"
#include "solver/input/entry.hpp"

namespace cubestar::cli {

class Prompt {
 public:
  Prompt(int descriptor, const InputOptions& options, std::stop_token stop)
      : options_(options), editor_(descriptor, std::move(stop)) {}

  /// The next line for the reader, with its line end, or nothing at the end. A command is carried
  /// out, and gives a blank line or the cube that it asked for.
  std::string nextLine();

 private:
  [[nodiscard]] bool isOneFace(std::string_view line) const;
  /// `first` is the U face, if that was typed already. Gives no text if the person gives up.
  std::string askForFaces(std::string first);

  const InputOptions& options_;
  LineEditor editor_;
  bool greeted_ = false;
};

}  // namespace cubestar::cli

#include "solver/input/cube_reader.hpp"

#include "solver/input/line_reader.hpp"
#include "solver/input/splitter.hpp"

namespace cubestar {

struct CubeReader::State {
  LineReader lines;
  Splitter splitter;

  /// Works through what has come in. Returns whether that gave an entry, or reached the end.
  bool advance() {
    while (!splitter.hasEntry() && !splitter.finished()) {
      if (const std::optional<Line> line = lines.take()) {
        splitter.add(*line);
      } else if (lines.ended()) {
        splitter.finish();
      } else {
        return false;
      }
    }
    return true;
  }
};

CubeReader::CubeReader(int descriptor, InputFormat format, Purpose purpose)
    : state_(std::make_unique<State>(State{LineReader(descriptor), Splitter(format, purpose)})) {}

CubeReader::~CubeReader() = default;

std::optional<Entry> CubeReader::next() {
  while (!state_->advance()) state_->lines.fill(std::nullopt);
  return state_->splitter.takeEntry();
}

bool CubeReader::wouldBlock(std::chrono::milliseconds patience) {
  while (!state_->advance()) {
    if (!state_->lines.fill(patience)) return true;
    patience = {};
  }
  return false;
}

}  // namespace cubestar

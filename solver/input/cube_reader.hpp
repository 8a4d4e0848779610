// Cuts a file or a pipe into entries, in constant memory. docs/input.md lists what it accepts.
#pragma once

#include <chrono>
#include <memory>
#include <optional>

#include "solver/input/entry.hpp"

namespace cubestar {

/// It never waits for a line beyond the entry that it returns, so a program can drive the solver
/// through a pipe. A bad line gives an entry with an `error`, and reading goes on.
class CubeReader {
 public:
  /// The caller keeps `descriptor` open, and closes it.
  CubeReader(int descriptor, InputFormat format, Purpose purpose);
  CubeReader(const CubeReader&) = delete;
  CubeReader& operator=(const CubeReader&) = delete;
  ~CubeReader();

  /// The next entry, or nothing at the end. Throws SystemError if a read fails.
  std::optional<Entry> next();

  /// Whether `next` would have to wait, after waiting up to `patience` for more input. A signal
  /// ends the wait early. Throws as `next` does.
  bool wouldBlock(std::chrono::milliseconds patience = {});

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace cubestar

// Many cubes at once, on all cores: reading, solving and labelling the rows of a data set.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <stop_token>
#include <vector>

#include "cubestar/cubestar.hpp"

namespace cubestar {

/// An InputError in one row of a batch. `what()` begins as in "row 12: ".
class RowError : public InputError {
 public:
  RowError(std::size_t row, const InputError& cause);
  /// From 0.
  [[nodiscard]] std::size_t row() const { return row_; }

 private:
  std::size_t row_;
};

struct BatchOptions {
  unsigned threads = 0;  ///< 0: every core.
  std::stop_token stop;
  bool skipBadRows = false;  ///< Pass over a row that throws InputError.
};

/// Calls `work` once for each row from `first` to before `end`, on several threads at once. The
/// token that it is given says when to give up: once `options.stop` does, or another row has
/// thrown. That exception is thrown again here, an InputError as the RowError of the first row that
/// had one.
void forEachRow(std::size_t first, std::size_t end, const BatchOptions& options,
                const std::function<void(std::size_t row, const std::stop_token& stop)>& work);

/// A cube as a row of an array of states, which `cubeOfColours` reads.
using StickerRow = std::array<std::uint8_t, 54>;

/// Each sticker's colour, from 0 to 5 in the order in which the centres are written.
StickerRow coloursOf(const Cube& cube, const FaceletOrder& order = {});
/// Each sticker's number, which is the place that it has in the row of the solved cube.
StickerRow stickerNumbersOf(const Cube& cube, const FaceletOrder& order = {});

/// Says which moves begin a shortest solution. That is the label from which a policy is learned.
class FirstMoveFinder {
 public:
  /// An action is a move or a short sequence. With none given, they are the moves that the metric
  /// and `search.moves` allow, but for half turns that cost as two quarter turns do. Throws
  /// InputError if an action is not allowed, or if the question leaves "first" or "shortest" open:
  /// with `before`, with moves whose letters change their meaning as the cube tilts, or with a
  /// deadline.
  FirstMoveFinder(Metric metric, SearchOptions search, std::vector<Moves> actions = {});

  [[nodiscard]] const std::vector<Moves>& actions() const { return actions_; }

  struct Label {
    int length;
    std::vector<bool> isOptimal;  ///< For each action.
  };

  /// Nothing if the cube has no solution within the limits, or time runs out. The solver must have
  /// this metric. Throws InputError if the cube has blanks.
  [[nodiscard]] std::optional<Label> label(const Solver& solver, const Position& cube,
                                           const std::stop_token& stop = {}) const;

 private:
  Metric metric_;
  SearchOptions search_;
  std::vector<Moves> actions_;
};

/// Draws `count` positions for each of the runs, and passes each to `onSample` with its row: those
/// of the first run come first. It is called on several threads at once, in any order.
void drawSamples(const Solver& solver, std::span<const ScrambleOptions> runs, std::size_t count,
                 const BatchOptions& options,
                 const std::function<void(std::size_t row, Scramble sample)>& onSample);

}  // namespace cubestar

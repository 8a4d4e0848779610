// CSV, TSV and their like. Commas also part moves, so a table must show that it is one.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "solver/input/lines.hpp"
#include "solver/input/record.hpp"

namespace cubestar {

/// Whether the line, or a cell of it, resembles a cube. Such a line is never passed over.
bool bearsCube(std::string_view line);
/// Whether the line is a header that names the column of the cubes. In a table, `cube` is more
/// likely a value.
bool isNamedHeader(std::string_view line, const InputOptions& options, bool inTable);

class Table {
 public:
  /// The table that starts at the next line, if the lines that have arrived show one. Its titles
  /// and header are then dropped. `top` is the number of lines before any that bears a cube.
  static std::optional<Table> find(Lines& lines, std::size_t top, const InputOptions& options);

  /// Whether it is a header of one column, and no more.
  [[nodiscard]] bool isBareList() const { return names_.size() == 1; }
  /// Whether the line is a row, though it starts as a comment does: `#1,R U F`.
  [[nodiscard]] bool isFullRow(std::string_view line) const;
  void readRow(Lines& lines, const EntrySink& sink);

 private:
  struct Row : Record {
    std::size_t lines = 1;
  };

  Table(const InputOptions& options, char separator) : options_(&options), separator_(separator) {}

  static Row split(Lines& lines, std::size_t ahead, char separator, Wait wait = Wait::No);
  [[nodiscard]] Row rowAt(Lines& lines, std::size_t ahead, Wait wait) const;
  void chooseLayout(Lines& lines);
  [[nodiscard]] bool isHeaderRow(const Row& row) const;
  bool repeatsCube(const Row& row);

  const InputOptions* options_;
  char separator_;
  std::string header_;
  std::vector<std::string> names_;
  std::optional<Layout> layout_;
  bool atTop_ = false;        // No row has been read, and one that has arrived holds a cube.
  std::string previousCube_;  // The last two are for cubestar's own lists.
  std::string itsFirstSolution_;
};

}  // namespace cubestar

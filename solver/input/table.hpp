// CSV and TSV. Commas also part moves, so it takes a header to make a table.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "solver/input/record.hpp"

namespace cubestar {

struct Row {
  std::vector<Cell> cells;
  bool openQuote = false;   ///< The last cell goes on in the next line.
  bool strayQuote = false;  ///< A quote seems to have swallowed a line end by mistake.

  [[nodiscard]] bool isBlank() const;
};

Row splitRow(std::string_view text, char separator);

class Table {
 public:
  /// The table that the line heads, if it names a column for the cube and holds no cube itself.
  /// `current` is the table that the line would otherwise be a row of.
  static std::optional<Table> headedBy(std::string_view line, const Table* current);

  [[nodiscard]] char separator() const { return separator_; }
  [[nodiscard]] std::size_t width() const { return width_; }

  /// Throws InputError if the row does not fit the header.
  [[nodiscard]] Record recordOf(Row row) const;

 private:
  Table(const Row& header, char separator);

  char separator_;
  std::size_t width_;
  ByField<std::size_t> columns_;
  std::string repeatedName_;
};

}  // namespace cubestar

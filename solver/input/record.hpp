// A row of a table, or an object or array of JSON, and which of its fields holds the cube.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "solver/input/entry.hpp"

namespace cubestar {

struct Field {
  std::string name;  ///< As `nameOf` gives it; empty if the field has only its number.
  std::string text;
  std::size_t column = 0;  ///< The characters before it in its line.
  bool isJson = false;     ///< It is a JSON value that is no string.
  std::string array;       ///< The JSON of the array whose elements `text` joins, if it does.

  [[nodiscard]] KeptValue value() const {
    return {array.empty() ? text : array, isJson || !array.empty()};
  }
};

struct Record {
  std::uint64_t line = 0;
  std::vector<Field> fields;
  std::string error;      ///< If not empty, why it cannot be read.
  bool isObject = false;  ///< The order of its fields means nothing.

  /// The field of that name, or else of that number, from 1.
  [[nodiscard]] const Field* find(std::string_view key) const;
  /// Its text, or none.
  [[nodiscard]] std::string_view operator[](std::string_view key) const;
};

/// A heading or a key, in the form in which names are compared.
std::string nameOf(std::string_view heading);
/// Whether a field of this name holds the cubes for certain: `cube` and `position` may not.
bool namesCubes(std::string_view name, const InputOptions& options);
bool namesPuzzle(std::string_view name);
std::string otherPuzzleError(std::string_view puzzle);

/// Which fields of the records of one table hold what. The first records decide it.
class Layout {
 public:
  Layout(std::span<const Record> sample, const InputOptions& options);

  /// Whether any field has the name or the looks of the cubes.
  [[nodiscard]] bool hasCubes() const { return !cube_.empty(); }
  [[nodiscard]] bool isByName() const { return byName_; }
  [[nodiscard]] const std::string& cubeKey() const { return cube_; }

  /// Gives the record's entry, or one for each scramble in a cell that bars part.
  void read(const Record& record, const EntrySink& sink) const;

 private:
  [[nodiscard]] std::string faultOf(const Record& record) const;

  const InputOptions* options_;
  std::string cube_;
  std::string solution_;
  std::string puzzle_;
  std::string doubt_;  // Why no record can be read without `--column`.
  bool byName_ = false;
  bool puzzlesAreKnown_ = false;
};

}  // namespace cubestar

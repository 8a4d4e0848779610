// A row of a table or a JSON object, cut down to the fields that matter.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "solver/input/entry.hpp"

namespace cubestar {

/// The first four can hold the cube, and are tried in this order.
enum class Field : std::uint8_t {
  Scramble,
  Input,
  Facelets,
  Position,
  Solution,
  Status,
  Metric,
  Goal,
  Allowed,
  Before,
  After,
  Line
};

template <class Value>
class ByField {
 public:
  std::optional<Value>& operator[](Field field) { return values_[static_cast<int>(field)]; }
  const std::optional<Value>& operator[](Field field) const {
    return values_[static_cast<int>(field)];
  }

 private:
  std::array<std::optional<Value>, static_cast<int>(Field::Line) + 1> values_;
};

struct Cell {
  std::string text;
  std::size_t column = 0;  ///< The characters before it in its line.
};

using Record = ByField<Cell>;

/// The field that a column's name or a key stands for, in any case.
std::optional<Field> fieldNamed(std::string_view name);

/// All but the entry's `line`.
Entry entryOf(const Record& record, InputFormat format, Purpose purpose);

/// An entry that could not be cut out of `text`, with the start of that for people to know it by.
Entry failedEntry(std::string_view text, std::string error);

}  // namespace cubestar

// One record of output: a JSON object on a line, or a row of CSV.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace cubestar::cli {

enum class Format : std::uint8_t { Text, Json, Csv };

/// With a space for each control character, so that users' text stays within a line of ours.
std::string onOneLine(std::string text);

/// Appends fields to a string as they come. `format` is Json or Csv; in CSV the keys are left out,
/// and the fields must come in the order of the header.
class FieldWriter {
 public:
  FieldWriter(Format format, std::string& out) : json_(format == Format::Json), out_(out) {}

  /// Any bytes. They give valid JSON, and a cell that no spreadsheet takes for a formula.
  FieldWriter& text(std::string_view key, std::string_view value);
  /// Text of cubestar's own, such as moves, that needs no escaping.
  FieldWriter& word(std::string_view key, std::string_view value);
  /// A value as it stands, such as `true`.
  FieldWriter& raw(std::string_view key, std::string_view value);
  /// A field of the input, whose key is any text too. `isJson`: a number, `true` or the like.
  FieldWriter& copy(std::string_view key, std::string_view value, bool isJson);
  FieldWriter& number(std::string_view key, std::uint64_t value);
  /// To the microsecond.
  FieldWriter& seconds(std::string_view key, double value);
  /// Fields that do not apply: nothing in JSON, and empty cells in CSV.
  FieldWriter& skip(int fields = 1);
  void end();

 private:
  void open(std::string_view key);

  bool json_;
  bool first_ = true;
  std::string& out_;
};

}  // namespace cubestar::cli

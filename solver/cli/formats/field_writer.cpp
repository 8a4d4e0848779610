#include "solver/cli/formats/field_writer.hpp"

#include <fmt/compile.h>

#include <algorithm>
#include <iterator>
#include <nlohmann/json.hpp>

namespace cubestar::cli {
namespace {

bool beginsAsFormula(std::string_view cell) {
  // Some spreadsheets trim a cell first.
  const std::size_t start = cell.find_first_not_of(" \n");
  return start != std::string_view::npos &&
         std::string_view("=+-@\t\r").find(cell[start]) != std::string_view::npos;
}

void appendJsonString(std::string& out, std::string_view text) {
  const bool isPlain = std::ranges::all_of(text, [](unsigned char byte) {
    return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\';
  });
  if (isPlain) {  // Nearly all text is, and the library takes longer over it than a short search.
    out.append(1, '"').append(text) += '"';
  } else {
    out += nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  }
}

void appendCell(std::string& out, std::string_view cell) {
  // In many locales a spreadsheet also splits at semicolons or tabs.
  const bool quoted = cell.find_first_of(",;\t\"\r\n") != std::string_view::npos;
  if (quoted) out += '"';
  if (beginsAsFormula(cell)) out += '\'';
  if (quoted) {
    for (const char byte : cell) out.append(byte == '"' ? 2 : 1, byte);
    out += '"';
  } else {
    out += cell;
  }
}

}  // namespace

std::string onOneLine(std::string text) {
  std::ranges::replace_if(
      text, [](unsigned char byte) { return byte < ' ' || byte == 0x7f; }, ' ');
  return text;
}

void FieldWriter::open(std::string_view key) {
  if (!first_) out_ += ',';
  if (json_) out_.append(first_ ? "{\"" : "\"").append(key).append("\":");
  first_ = false;
}

FieldWriter& FieldWriter::text(std::string_view key, std::string_view value) {
  open(key);
  if (json_) {
    appendJsonString(out_, value);
  } else {
    appendCell(out_, value);
  }
  return *this;
}

FieldWriter& FieldWriter::word(std::string_view key, std::string_view value) {
  open(key);
  if (json_) out_ += '"';
  out_ += value;
  if (json_) out_ += '"';
  return *this;
}

FieldWriter& FieldWriter::raw(std::string_view key, std::string_view value) {
  open(key);
  out_ += value;
  return *this;
}

FieldWriter& FieldWriter::copy(std::string_view key, std::string_view value, bool isJson) {
  std::string quotedKey;
  appendJsonString(quotedKey, key);
  const std::string_view safeKey = std::string_view(quotedKey).substr(1, quotedKey.size() - 2);
  return isJson ? raw(safeKey, value) : text(safeKey, value);
}

FieldWriter& FieldWriter::number(std::string_view key, std::uint64_t value) {
  const fmt::format_int digits(value);
  return raw(key, {digits.data(), digits.size()});
}

FieldWriter& FieldWriter::seconds(std::string_view key, double value) {
  constexpr std::uint64_t kMillion = 1'000'000;
  const auto micros = static_cast<std::uint64_t>(value * kMillion);
  open(key);
  fmt::format_to(std::back_inserter(out_), FMT_COMPILE("{}.{:06}"), micros / kMillion,
                 micros % kMillion);
  return *this;
}

FieldWriter& FieldWriter::skip(int fields) {
  for (int i = 0; i < fields && !json_; ++i) open({});
  return *this;
}

void FieldWriter::end() { out_ += json_ ? "}\n" : "\n"; }

}  // namespace cubestar::cli

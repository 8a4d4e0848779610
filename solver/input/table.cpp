#include "solver/input/table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "common/notation/characters.hpp"
#include "common/notation/notation.hpp"

namespace cubestar {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;

bool isBlankCell(const Cell& cell) { return trimmed(cell.text).empty(); }

/// Appends what follows an opening quote. Returns the offset after the closing one, or kNowhere.
std::size_t readQuoted(std::string_view text, std::size_t at, std::string& cell) {
  for (std::size_t quote = text.find('"', at); quote != kNowhere; quote = text.find('"', at)) {
    cell += text.substr(at, quote - at);
    if (!text.substr(quote).starts_with(R"("")")) return quote + 1;
    cell += '"';
    at = quote + 2;
  }
  return kNowhere;
}

/// Undoes the apostrophe that keeps a spreadsheet from taking a cell for a formula.
void unguard(Cell& cell) {
  if (cell.text.size() < 2 || cell.text[0] != '\'' || !isOneOf(cell.text[1], "=+-@\t\r\n")) return;
  cell.text.erase(0, 1);
  ++cell.column;
}

/// Short names such as `x` or `R2` may head columns.
bool holdsCube(const Cell& cell) {
  if (trimmed(cell.text).size() < 3) return false;
  try {
    readCube(cell.text);
    return true;
  } catch (const InputError&) {
    return false;
  }
}

/// Within a table, `cube` is more likely a value than the name of a new table's column.
bool namesCube(const Cell& cell, bool withinTable) {
  const std::optional<Field> field = fieldNamed(cell.text);
  return field && *field <= (withinTable ? Field::Facelets : Field::Position);
}

}  // namespace

bool Row::isBlank() const { return std::ranges::all_of(cells, isBlankCell); }

Row splitRow(std::string_view text, char separator) {
  Row row;
  std::size_t counted = 0;
  std::size_t column = 0;
  for (std::size_t at = 0; at <= text.size(); ++at) {
    const std::size_t first = text.find_first_not_of(' ', at);
    const bool quoted = first != kNowhere && text[first] == '"';
    if (quoted) at = first + 1;
    column += countCharacters(text.substr(counted, at - counted));
    counted = at;

    Cell& cell = row.cells.emplace_back(Cell{.column = column});
    if (quoted) at = readQuoted(text, at, cell.text);
    if (at == kNowhere) {
      row.openQuote = true;
      break;
    }
    const std::string_view bare = text.substr(at, text.find(separator, at) - at);
    row.strayQuote |= !trimmed(bare).empty() && cell.text.find('\n') != kNowhere;
    cell.text += bare;
    at += bare.size();
  }
  return row;
}

Table::Table(const Row& header, char separator)
    : separator_(separator), width_(header.cells.size()) {
  for (std::size_t i = 0; i < width_; ++i) {
    const std::optional<Field> field = fieldNamed(header.cells[i].text);
    if (!field) continue;
    if (columns_[*field] && *field != Field::Position && *field <= Field::Solution) {
      repeatedName_ = header.cells[i].text;
    }
    if (!columns_[*field]) columns_[*field] = i;
  }
}

std::optional<Table> Table::headedBy(std::string_view line, const Table* current) {
  // Each of the names has one of these letters, which spares most lines the rest.
  if (line.find_first_of("cCpP") == kNowhere) return std::nullopt;
  for (const char separator : {'\t', ',', ';', '|'}) {
    const Row row = splitRow(line, separator);
    const auto name = std::ranges::find_if(
        row.cells, [&](const Cell& cell) { return namesCube(cell, current != nullptr); });
    if (name == row.cells.end() || row.openQuote) continue;
    // A comment can have such words too; a lone `#` heads a column of numbers.
    const bool comment = std::any_of(row.cells.begin(), name, [](const Cell& cell) {
      return cell.text.find("//") != kNowhere ||
             (trimmed(cell.text).starts_with('#') && cell.text != "#");
    });
    if (comment || std::ranges::any_of(row.cells, holdsCube)) return std::nullopt;
    return Table(row, separator);
  }
  return std::nullopt;
}

Record Table::recordOf(Row row) const {
  if (!repeatedName_.empty()) {
    throw InputError(fmt::format("the header has two columns for {}", inQuotes(repeatedName_)));
  }
  while (row.cells.size() > width_ && isBlankCell(row.cells.back())) row.cells.pop_back();
  const auto misfit = [&](std::string_view advice) {
    return InputError(fmt::format("the header has {} cells, but this row has {}{}", width_,
                                  row.cells.size(), advice));
  };
  if (row.cells.size() > width_) throw misfit("; a cell that holds the separator needs quotes");

  // Empty cells at the end of a row are often left out.
  Record record;
  for (int i = 0; i <= static_cast<int>(Field::Line); ++i) {
    const auto field = static_cast<Field>(i);
    if (!columns_[field]) continue;
    if (*columns_[field] < row.cells.size()) {
      record[field] = std::move(row.cells[*columns_[field]]);
      unguard(*record[field]);
    } else if (field < Field::Solution) {
      throw misfit("");
    }
  }
  return record;
}

}  // namespace cubestar

#include "solver/input/table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>
#include <utility>

#include "common/notation/characters.hpp"
#include "common/notation/forms.hpp"
#include "common/notation/margins.hpp"
#include "solver/input/looks.hpp"

namespace cubestar {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;
constexpr std::string_view kSeparators =
    "\t;,|";                         // Of two that part as many cells, the first wins.
constexpr char kNoSeparator = '\n';  // That of a table of one column.
constexpr std::size_t kMostLinesInRow = 100;

bool isFilled(const Field& cell) { return !trimmed(cell.text).empty(); }
bool holdsCube(const Field& cell) { return likenessToCube(cell.text) == Likeness::Strong; }
/// A number or a puzzle belongs in the body of a table, and not in its header.
bool isDatum(const Field& cell) {
  return isDigit(characterAt(trimmed(cell.text), 0).code) ||
         puzzleNamed(cell.text) == Puzzle::Other;
}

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

enum class Quotes : std::uint8_t { Closed, Open, Stray };

Quotes splitCells(std::string_view text, char separator, std::vector<Field>& cells) {
  std::size_t counted = 0;
  std::size_t column = 0;
  for (std::size_t at = 0; at <= text.size(); ++at) {
    const std::size_t first = skipSpaces(text.substr(0, text.find(separator, at)), at);
    const bool quoted = text.substr(first).starts_with('"');
    if (quoted) at = first + 1;
    column += countCharacters(text.substr(counted, at - counted));
    counted = at;

    Field& cell = cells.emplace_back(Field{.column = column});
    if (quoted) at = readQuoted(text, at, cell.text);
    if (at == kNowhere) return Quotes::Open;
    const std::string_view bare = text.substr(at, text.find(separator, at) - at);
    // A quote has swallowed a line end by mistake.
    if (!trimmed(bare).empty() && contains(cell.text, "\n")) return Quotes::Stray;
    cell.text += bare;
    at += bare.size();
    // An apostrophe keeps a spreadsheet from taking a cell for a formula.
    if (cell.text.size() > 1 && cell.text[0] == '\'' && isOneOf(cell.text[1], "=+-@\t\r\n")) {
      cell.text.erase(0, 1);
      ++cell.column;
    }
  }
  return Quotes::Closed;
}

std::vector<Field> cellsOf(std::string_view line, char separator) {
  std::vector<Field> cells;
  splitCells(line, separator, cells);
  return cells;
}

/// Whether any cell passes the test, however the line is parted.
bool anyCell(std::string_view line, const auto& test) {
  return std::ranges::any_of(kSeparators, [&](char separator) {
    return std::ranges::any_of(cellsOf(line, separator), test);
  });
}

/// A lone `#` heads a column of numbers.
bool isCommentLine(std::string_view line) {
  return isBlankOrComment(line) &&
         !(line.size() > 1 && line[0] == '#' && isOneOf(line[1], kSeparators));
}

/// The separator that parts the most cells in three lines of four.
char commonSeparator(const std::vector<std::string_view>& lines) {
  std::pair<std::ptrdiff_t, char> best = {1, kNoSeparator};
  for (const char separator : lines.empty() ? "" : kSeparators) {
    std::vector<std::ptrdiff_t> widths;
    for (const std::string_view line : lines) {
      const std::vector<Field> cells = cellsOf(line, separator);
      // Bars between cubes are inside one cell.
      const auto cubes = separator == '|' ? std::ranges::count_if(cells, holdsCube) : 0;
      widths.push_back(std::ssize(cells) - std::max<std::ptrdiff_t>(cubes - 1, 0));
    }
    std::ranges::sort(widths);
    if (widths[widths.size() / 4] > best.first) best = {widths[widths.size() / 4], separator};
  }
  return best.second;
}

/// Whether the commas of a line are those of a time, `1. 12,30 R U`, or of moves, `R U R', D`.
bool hasOwnCommas(std::string_view line) {
  const std::vector<Field> cells = cellsOf(line, ',');
  const std::string& last = cells.back().text;
  return (!numberingOf(line).empty() && contains(trimmed(cells[0].text), " ")) ||
         (last.size() > 1 && last.size() < 4 && last[0] == ' ' && isUpper(last[1]) &&
          std::ranges::count_if(cells, isDatum) == 0);
}

/// Whether a line is a row even with no header over it: a cube beside a label, and no cube as a
/// whole.
bool provesTable(std::string_view line, char separator, const InputOptions& options) {
  const std::vector<Field> cells = cellsOf(line, separator);
  const auto isLabel = [&](const Field& cell) { return isFilled(cell) && !holdsCube(cell); };
  if (options.purpose == Purpose::CubesAndSolutions && cells.size() == 2) {
    // `CUBE<TAB>SOLUTION` is a plain line.
    return separator != '\t' && std::ranges::all_of(cells, holdsCube);
  }
  if ((separator == ',' && hasOwnCommas(line)) || line.find(separator) > line.find("//"))
    return false;
  if (std::ranges::none_of(cells, holdsCube) || std::ranges::none_of(cells, isLabel)) return false;
  try {
    readPosition(line, options.notation);
    return false;
  } catch (const InputError&) {
    return true;
  }
}

}  // namespace

bool bearsCube(std::string_view line) {
  return likenessToCube(line) != Likeness::None || anyCell(line, holdsCube);
}

bool isNamedHeader(std::string_view line, const InputOptions& options, bool inTable) {
  // Each of the usual names has one of these letters, which spares most lines the rest.
  if (options.column.empty() && line.find_first_of("cCpP") == kNowhere) return false;
  const auto isName = [&](const Field& cell) {
    const std::string name = nameOf(cell.text);
    return namesCubes(name, options) || (!inTable && (name == "cube" || name == "position"));
  };
  return anyCell(line.substr(0, line.find("//")), isName) && !isCommentLine(line) &&
         !anyCell(line, holdsCube);
}

Table::Row Table::split(Lines& lines, std::size_t ahead, char separator, Wait wait) {
  Row row;
  row.line = lines.peek(ahead)->number;
  std::string text = lines.peek(ahead)->text;
  for (;; ++row.lines, row.fields.clear()) {
    const Quotes quotes = splitCells(text, separator, row.fields);
    if (quotes == Quotes::Closed) return row;
    const bool mayGoOn =
        quotes == Quotes::Open && row.lines < kMostLinesInRow && text.size() <= kLongestText;
    const Line* const next = mayGoOn ? lines.peek(ahead + row.lines, wait) : nullptr;
    if (next == nullptr || next->goesOn) break;
    text.append("\n").append(next->text);
  }
  row.fields.clear();
  row.error =
      fmt::format("a quote in this row is not properly closed; lines {} to {} were not read",
                  row.line, row.line + row.lines - 1);
  return row;
}

std::optional<Table> Table::find(Lines& lines, std::size_t top, const InputOptions& options) {
  std::vector<std::string_view> body;
  for (std::size_t i = top; i < top + kSampleLines; ++i) {
    const Line* const line = lines.peek(i, Wait::No);
    if (line == nullptr || line->goesOn || isNamedHeader(line->text, options, true)) break;
    if (!isBlankOrComment(line->text) && bearsCube(line->text)) body.push_back(line->text);
  }
  char separator = commonSeparator(body);
  if (separator == ',' && options.column.empty() && std::ranges::all_of(body, hasOwnCommas))
    separator = kNoSeparator;
  const std::vector<Field> first = cellsOf(body.empty() ? "" : body[0], separator);
  const std::size_t cubeAt = std::ranges::find_if(first, holdsCube) - first.begin();

  // The header is the line that fills several cells, that names the cubes, and that fills most.
  Table table(options, separator);
  std::tuple<bool, bool, std::ptrdiff_t> best;
  std::size_t bodyStart = 0;
  for (std::size_t i = 0; i < top; ++i) {
    const std::string& line = lines.peek(i)->text;
    const char own = commonSeparator({line});
    const Row row = split(lines, i, own);
    const bool named = isNamedHeader(line, options, false);
    if (!named && cubeAt < row.fields.size() && row.fields.size() > 1 &&
        startsWithTurn(row.fields[cubeAt].text))
      break;
    const bool fits =
        first.size() > 1 && cubeAt < first.size() &&
        (own == separator ? row.fields.size() >= first.size() : row.fields.size() == first.size());
    const auto filled = std::ranges::count_if(row.fields, isFilled);
    const std::tuple score(filled > 1, named, filled);
    if (score <= best ||
        (!named && (!fits || isCommentLine(line) || std::ranges::any_of(row.fields, isDatum))))
      continue;
    best = score;
    bodyStart = i + row.lines;
    table.separator_ = own;
    table.header_ = line;
    table.names_.clear();
    for (const Field& cell : row.fields) table.names_.push_back(nameOf(cell.text));
  }
  const auto proves = [&](std::string_view line) { return provesTable(line, separator, options); };
  const bool asked = !options.column.empty() && !body.empty();
  if (bodyStart == 0 && !asked && std::ranges::none_of(body, proves)) return std::nullopt;
  lines.drop(bodyStart);
  return table;
}

Table::Row Table::rowAt(Lines& lines, std::size_t ahead, Wait wait) const {
  Row row = split(lines, ahead, separator_, wait);
  std::vector<Field>& cells = row.fields;
  if (names_.empty() || !row.error.empty()) return row;
  while (cells.size() > names_.size() && !isFilled(cells.back())) cells.pop_back();
  if (cells.size() > names_.size()) {
    row.error = fmt::format(
        "the header has {} cells, but this row has {}; a cell that holds the separator needs "
        "quotes",
        names_.size(), cells.size());
  }
  // Empty cells at the end of a row are often left out.
  cells.resize(std::max(cells.size(), names_.size()));
  for (std::size_t i = 0; i < names_.size(); ++i) cells[i].name = names_[i];
  return row;
}

void Table::chooseLayout(Lines& lines) {
  // Some timers part the header by commas, and the rows by semicolons.
  const auto fits = [&](char separator) {
    return split(lines, 0, separator).fields.size() == names_.size();
  };
  const char own = commonSeparator({lines.peek()->text});
  if (!fits(separator_) && fits(own)) separator_ = own;

  std::vector<Record> sample;
  std::size_t width = names_.size();
  for (std::size_t i = 0; i < kSampleLines;) {
    const Line* const line = lines.peek(i, Wait::No);
    if (line == nullptr || line->goesOn || (i > 0 && isNamedHeader(line->text, *options_, true)))
      break;
    atTop_ = atTop_ || (!layout_ && bearsCube(line->text));
    const Row& row = rowAt(lines, i, i == 0 ? Wait::Yes : Wait::No);
    i += row.lines;
    if (names_.empty()) width = std::max(width, row.fields.size());
    if (std::ranges::any_of(row.fields, isFilled)) sample.push_back(row);
  }
  names_.resize(width);
  layout_.emplace(sample, *options_);
}

bool Table::isHeaderRow(const Row& row) const {
  const std::string_view cube = trimmed(row[layout_->cubeKey()]);
  // A name with no cube beside it is a slip, unless it is a title or a unit such as `(s)`.
  const bool lacksCube = cube.empty() && !header_.empty() && !row["1"].empty() &&
                         row["1"].find_first_of("([") == kNowhere &&
                         std::ranges::count_if(row.fields, isFilled) == 1;
  const bool isTitle = header_.empty() && cube.empty();
  return row.error.empty() && !lacksCube &&
         std::ranges::none_of(row.fields, startsWithTurn, &Field::text) &&
         std::ranges::none_of(row.fields, holdsCube) &&
         (isTitle || std::ranges::none_of(row.fields, isDatum));
}

bool Table::repeatsCube(const Row& row) {
  // A list has a row for each solution of a cube.
  if (options_->purpose != Purpose::Cubes || row["line"].empty() || row.find("input") == nullptr ||
      row.find("status") == nullptr)
    return false;
  const std::string cube = fmt::format("{},{}", row["line"], row["input"]);
  if (std::exchange(previousCube_, cube) == cube && row["solution"] != itsFirstSolution_)
    return true;
  itsFirstSolution_ = row["solution"];
  return false;
}

bool Table::isFullRow(std::string_view line) const {
  return names_.size() > 1 && cellsOf(line, separator_).size() >= names_.size();
}

void Table::readRow(Lines& lines, const EntrySink& sink) {
  if (!layout_ || (!layout_->hasCubes() && bearsCube(lines.peek()->text))) chooseLayout(lines);
  const Row row = rowAt(lines, 0, Wait::Yes);
  const std::string text = lines.take(row.lines);
  const bool blank = !row.fields.empty() && std::ranges::none_of(row.fields, isFilled);
  atTop_ = atTop_ && (blank || isHeaderRow(row));
  if (blank || atTop_ || text == header_ || repeatsCube(row)) return;
  if (!row.error.empty()) return sink(failedEntry(row.line, text, row.error));
  layout_->read(row, sink);
}

}  // namespace cubestar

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

/// Whether any cell passes the test, however the line is parted.
bool anyCell(std::string_view line, const auto& test) {
  std::vector<Field> cells;
  for (const char separator : kSeparators) {
    if (cells.empty() || line.find(separator) != kNowhere) splitCells(line, separator, cells);
  }
  return std::ranges::any_of(cells, test);
}

/// A lone `#` heads a column of numbers.
bool isCommentLine(std::string_view line) {
  return isBlankOrComment(line) &&
         !(line.size() > 1 && line[0] == '#' && isOneOf(line[1], kSeparators));
}

/// The separator that parts the most cells in most of the lines.
char commonSeparator(const std::vector<std::string_view>& lines) {
  std::pair<std::size_t, char> best = {1, kNoSeparator};
  for (const char separator : kSeparators) {
    std::vector<std::size_t> widths;
    for (const std::string_view line : lines) {
      std::vector<Field> cells;
      splitCells(line, separator, cells);
      widths.push_back(cells.size());
    }
    std::ranges::sort(widths);
    if (widths[widths.size() / 4] > best.first) best = {widths[widths.size() / 4], separator};
  }
  return best.second;
}

bool readsAsCube(std::string_view text, const InputOptions& options) {
  try {
    readPosition(text, options.notation);
    return true;
  } catch (const InputError&) {
    return formOf(text) != InputFormat::Moves && text.size() < 2 * 54;
  }
}

/// Whether a line with no header over it is a row: a cube beside something that is none.
bool provesTable(std::string_view line, char separator, const InputOptions& options) {
  std::vector<Field> cells;
  splitCells(line, separator, cells);
  const auto isLabel = [&](const Field& cell) {
    // In `R U R', Q`, it is a mistyped move.
    const bool mayBeMove = separator == ',' && cell.text.starts_with(' ') &&
                           trimmed(cell.text).size() < 3 && !isDatum(cell);
    return isFilled(cell) && !holdsCube(cell) && !mayBeMove &&
           likenessToCube(cell.text) == Likeness::None;
  };
  return std::ranges::any_of(cells, holdsCube) && std::ranges::any_of(cells, isLabel) &&
         line.find(separator) < line.find("//") && !readsAsCube(line, options);
}

}  // namespace

bool bearsCube(std::string_view line) {
  return likenessToCube(line) != Likeness::None || anyCell(line, holdsCube);
}

bool isNamedHeader(std::string_view line, const InputOptions& options) {
  // Each of the usual names has one of these letters, which spares most lines the rest.
  if (options.column.empty() && line.find_first_of("cCpP") == kNowhere) return false;
  const auto isName = [&](const Field& cell) { return namesCubes(nameOf(cell.text), options); };
  return !isCommentLine(line) && anyCell(line.substr(0, line.find("//")), isName) &&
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
  for (std::size_t i = top; i < top + kSampleLines && lines.peek(i, Wait::No) != nullptr; ++i) {
    const std::string_view line = lines.peek(i)->text;
    if (lines.peek(i)->goesOn || (i > top && isNamedHeader(line, options))) break;
    if (!isBlankOrComment(line) && bearsCube(line)) body.push_back(line);
  }
  Table table(options);
  const char separator = body.empty() ? kNoSeparator : commonSeparator(body);

  // The header is the line of the top that fills several cells, names the cubes, and fills most.
  std::tuple<bool, bool, std::ptrdiff_t> best;
  std::size_t bodyStart = 0;
  for (std::size_t i = 0; i < top; ++i) {
    const std::string& line = lines.peek(i)->text;
    const char own = commonSeparator({line});
    const Row row = split(lines, i, own);
    const auto filled = std::ranges::count_if(row.fields, isFilled);
    const auto isLooseName = [](const Field& cell) {
      return nameOf(cell.text) == "cube" || nameOf(cell.text) == "position";
    };
    const bool named = isNamedHeader(line, options) ||
                       (!isCommentLine(line) && std::ranges::any_of(row.fields, isLooseName));
    if (!named && (isCommentLine(line) || separator == kNoSeparator ||
                   std::ranges::any_of(row.fields, isDatum)))
      continue;
    if (const std::tuple score(filled > 1, named, filled); score > best) {
      best = score;
      bodyStart = i + row.lines;
      table.header_ = line;
      table.headerSeparator_ = own;
      table.names_.clear();
      for (const Field& cell : row.fields) table.names_.push_back(nameOf(cell.text));
    }
  }

  if (!std::get<1>(best)) {
    if (body.empty()) return std::nullopt;
    std::vector<Field> cells;
    splitCells(body[0], separator, cells);
    const bool headed = std::get<0>(best) && cells.size() <= table.names_.size() &&
                        cells.size() > 1 && std::ranges::any_of(cells, holdsCube) &&
                        !contains(table.header_, ", ");
    const bool pairs =
        options.purpose == Purpose::CubesAndSolutions && separator == '\t' && cells.size() == 2;
    const bool numbered =
        !numberingOf(body[0]).empty() && separator != '\t' &&
        isSpace(characterAt(trimmed(body[0]), numberingOf(body[0]).size() + 1).code);
    const auto proves = [&](std::string_view line) {
      return provesTable(line, separator, options);
    };
    if (options.column.empty() &&
        (numbered || (!headed && (pairs || std::ranges::none_of(body, proves)))))
      return std::nullopt;
    table.separator_ = separator;
    if (!std::get<0>(best) || cells.size() > table.names_.size())
      table.names_.clear();  // It was a title.
  }
  lines.drop(bodyStart);
  return table;
}

Table::Row Table::rowAt(Lines& lines, std::size_t ahead, Wait wait) const {
  Row row = split(lines, ahead, separator_, wait);
  std::vector<Field>& cells = row.fields;
  while (cells.size() > names_.size() && !isFilled(cells.back())) cells.pop_back();
  if (names_.empty() || !row.error.empty()) return row;
  const bool cubeIsMissing =
      layout_ &&
      std::ranges::find(names_, layout_->cubeKey()) - names_.begin() >= std::ssize(cells) &&
      std::ranges::count(names_, layout_->cubeKey()) > 0;
  if (cells.size() > names_.size() || cubeIsMissing) {
    row.error =
        fmt::format("the header has {} cells, but this row has {}{}", names_.size(), cells.size(),
                    cubeIsMissing ? "" : "; a cell that holds the separator needs quotes");
  }
  // Empty cells at the end of a row are often left out.
  cells.resize(std::max(cells.size(), names_.size()));
  for (std::size_t i = 0; i < names_.size(); ++i) cells[i].name = names_[i];
  return row;
}

void Table::chooseLayout(Lines& lines) {
  if (separator_ == 0) {
    // Some timers part the header by commas, and the rows by semicolons.
    const char own = commonSeparator({lines.peek()->text});
    const auto fits = [&](char separator) {
      return split(lines, 0, separator).fields.size() == names_.size();
    };
    separator_ = names_.size() > 1 && !fits(headerSeparator_) && fits(own) ? own : headerSeparator_;
  }
  std::vector<Record> sample;
  std::size_t width = 0;
  for (std::size_t i = 0; i < kSampleLines && lines.peek(i, Wait::No) != nullptr;) {
    if (lines.peek(i)->goesOn || (i > 0 && isNamedHeader(lines.peek(i)->text, *options_))) break;
    Row row = rowAt(lines, i, i == 0 ? Wait::Yes : Wait::No);
    atTop_ = atTop_ || bearsCube(lines.peek(i)->text);
    i += row.lines;
    width = std::max(width, row.fields.size());
    if (std::ranges::any_of(row.fields, isFilled)) sample.push_back(std::move(row));
  }
  if (names_.empty()) names_.resize(width);
  layout_.emplace(sample, *options_);
}

bool Table::isHeaderRow(const Row& row) const {
  // A row that has a name and no cube is a slip, unless the name is a unit: `(s)`.
  const bool lacksCube = trimmed(row[layout_->cubeKey()]).empty() && row.fields.size() > 1 &&
                         isFilled(row.fields[1]) != isFilled(row.fields[0]) && !header_.empty() &&
                         row.error.empty() && row["1"].find_first_of("([") == kNowhere &&
                         isFilled(row.fields[0]);
  return likenessToCube(row[layout_->cubeKey()]) == Likeness::None && !lacksCube &&
         std::ranges::none_of(row.fields, holdsCube) && !row.fields.empty() &&
         (std::ranges::none_of(row.fields, isDatum) ||
          std::ranges::count_if(row.fields, isFilled) == 1);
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

bool Table::isFullRow(Lines& lines) const {
  return names_.size() > 1 && !trimmed(lines.peek()->text).empty() &&
         split(lines, 0, separator_ == 0 ? headerSeparator_ : separator_).fields.size() >=
             names_.size();
}

void Table::readRow(Lines& lines, const EntrySink& sink) {
  if (!layout_ || !layout_->hasCubes()) chooseLayout(lines);
  const Row row = rowAt(lines, 0, Wait::Yes);
  const std::string text = lines.take(row.lines);
  const bool blank = !row.fields.empty() && std::ranges::none_of(row.fields, isFilled);
  atTop_ = atTop_ && (blank || isHeaderRow(row));
  if (blank || atTop_ || text == header_ || repeatsCube(row)) return;
  if (!row.error.empty()) return sink(failedEntry(row.line, text, row.error));
  layout_->read(row, sink);
}

}  // namespace cubestar

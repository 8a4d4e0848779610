#include "solver/input/splitter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "common/notation/characters.hpp"
#include "common/notation/forms.hpp"
#include "common/notation/source.hpp"
#include "common/notation/stickers.hpp"
#include "solver/input/json_line.hpp"
#include "solver/input/known_lines.hpp"

namespace cubestar {
namespace {

constexpr int kMostLinesInRow = 100;

/// The usual line, which can be nothing but a cube.
bool isPlainScramble(std::string_view line) {
  static constexpr auto kPlain = [] {
    std::array<bool, 256> plain{};
    for (const char byte : std::string_view("URFDLB2' ")) plain[byte] = true;
    return plain;
  }();
  return line.size() > 5 && line[0] != ' ' &&
         std::ranges::all_of(line, [](unsigned char byte) { return kPlain[byte]; });
}

/// `CUBE<TAB>SOLUTION`.
Entry splitAtTab(std::string_view line) {
  const std::size_t tab = line.find('\t', skipSpaces(line));
  if (tab == std::string_view::npos) {
    return failedEntry(line, "a line to verify needs a tab between the cube and its solution");
  }
  const std::string_view solution = line.substr(tab + 1);
  if (trimmed(solution).find('\t') != std::string_view::npos) {
    return failedEntry(line,
                       "a line of more than two columns needs a header that names them "
                       "scramble and solution");
  }
  return {.text = std::string(line.substr(0, tab)),
          .solution = std::string(solution),
          .solutionColumn = countCharacters(line.substr(0, tab + 1))};
}

}  // namespace

void Splitter::add(const Line& line) {
  if (const auto kind = line.number == 1 ? foreignFileKind(line.text) : std::nullopt) {
    emit(line.number, {.error = std::string(*kind)});
    finished_ = true;
  } else if (line.tooLong) {
    addTooLong(line);
  } else if (!gathered_) {
    addFresh(line);
  } else if (table_) {
    addToRow(line);
  } else {
    addToNet(line);
  }
}

void Splitter::finish() {
  if (gathered_) abandon();
  finished_ = true;
}

std::optional<Entry> Splitter::takeEntry() {
  if (ready_.empty()) return std::nullopt;
  std::optional<Entry> entry = std::move(ready_.front());
  ready_.erase(ready_.begin());
  return entry;
}

void Splitter::addFresh(const Line& line) {
  const std::string_view text = line.text;
  if (!table_ && isPlainScramble(text)) return addPlain(line);
  if (isHeading(text) || (afterNet_ && isCaption(text))) return;
  if (isJsonLine(text) && !isBareFacelets(text)) return addJson(line);
  if (!table_ && isFailureReport(text)) {
    return emit(line.number,
                failedEntry(text, inQuotes(text) + " reports a failure, and holds no cube"));
  }
  if (auto table = Table::headedBy(text, table_ ? &*table_ : nullptr)) {
    // Under a header of one column, lines are as they would be without it.
    table_ = table->width() > 1 ? std::move(table) : std::nullopt;
    previousResult_.clear();
    return;
  }
  if (isBlankOrComment(text)) {
    // `#1,R U F` is a row, and no comment.
    if (!table_ || splitRow(text, table_->separator()).cells.size() < table_->width()) return;
  }
  if (table_) return addToRow(line);
  if (purpose_ == Purpose::Cubes &&
      (format_ == InputFormat::Auto ? opensNet(text)
                                    : format_ == InputFormat::Facelets && hasSymbols(text, 3)))
    return addToNet(line);
  addPlain(line);
}

void Splitter::addTooLong(const Line& line) {
  if (gathered_) abandon();
  if (const auto object = withoutSolutionList(line.text)) return addJson({line.number, *object});
  emit(line.number,
       failedEntry(line.text,
                   fmt::format("the line is longer than the limit of {} bytes", kLongestText)));
}

void Splitter::addPlain(const Line& line) {
  emit(line.number,
       purpose_ == Purpose::Cubes ? Entry{.text = std::string(line.text)} : splitAtTab(line.text));
}

void Splitter::addJson(const Line& line) {
  try {
    addRecord(line.number, readJsonLine(line.text));
  } catch (const InputError& error) {
    emit(line.number, failedEntry(line.text, error.what()));
  }
}

void Splitter::addToNet(const Line& line) {
  const int row = gathered_ ? gathered_->rows : 0;
  if (row == 1 && hasSuffix(line.text) && countCharacters(trimmed(line.text)) > 5 &&
      !isBlankOrComment(line.text)) {
    // The first row was three moves after all. Only that is refused, not eight more cubes.
    abandon();
    return addFresh(line);
  }
  if (!gather(line) || !isNetRow(line.text, row) || ++gathered_->rows < kNetRows) return;
  emit(gathered_->firstLine, {.text = std::move(gathered_->text)});
  gathered_.reset();
  afterNet_ = true;
}

void Splitter::addToRow(const Line& line) {
  if (!gather(line)) return;
  Row row = splitRow(gathered_->text, table_->separator());
  if (row.openQuote && ++gathered_->rows < kMostLinesInRow) return;
  if (row.openQuote || row.strayQuote) return abandon();

  const Gathered lines = *std::exchange(gathered_, std::nullopt);
  if (row.isBlank()) return;
  try {
    const Record record = table_->recordOf(std::move(row));
    if (purpose_ == Purpose::Cubes && record[Field::Line] && record[Field::Input] &&
        record[Field::Status]) {
      // cubestar writes a row for each solution of a cube.
      const std::string result = record[Field::Line]->text + ',' + record[Field::Input]->text;
      if (std::exchange(previousResult_, result) == result) return;
    }
    addRecord(lines.firstLine, record);
  } catch (const InputError& error) {
    emit(lines.firstLine, failedEntry(lines.text, error.what()));
  }
}

void Splitter::addRecord(std::uint64_t number, const Record& record) {
  emit(number, entryOf(record, format_, purpose_));
}

bool Splitter::gather(const Line& line) {
  if (gathered_) {
    gathered_->text += '\n';
  } else {
    gathered_ = Gathered{.firstLine = line.number};
  }
  gathered_->text += line.text;
  gathered_->lastLine = line.number;
  if (gathered_->text.size() > kLongestText) abandon();
  return gathered_.has_value();
}

void Splitter::abandon() {
  const Gathered lines = *std::exchange(gathered_, std::nullopt);
  const std::string error =
      table_
          ? fmt::format("a quote in this row is not properly closed; lines {} to {} were not read",
                        lines.firstLine, lines.lastLine)
          : fmt::format(
                "an indented row of three symbols opens a net, but this one has only {} "
                "of its 9 rows; if it is moves, remove the indent",
                lines.rows);
  emit(lines.firstLine, failedEntry(lines.text, error));
}

void Splitter::emit(std::uint64_t number, Entry entry) {
  entry.line = number;
  ready_.push_back(std::move(entry));
  afterNet_ = false;
}

}  // namespace cubestar

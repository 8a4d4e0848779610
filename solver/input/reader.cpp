#include "solver/input/reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <initializer_list>
#include <utility>

#include "common/notation/characters.hpp"
#include "common/notation/forms.hpp"
#include "common/notation/margins.hpp"
#include "common/notation/stickers.hpp"
#include "solver/input/json.hpp"
#include "solver/input/looks.hpp"
#include "solver/input/spread_position.hpp"
#include "solver/input/table.hpp"

namespace cubestar {
namespace {

bool startsWithAny(std::string_view text, std::initializer_list<std::string_view> starts) {
  return std::ranges::any_of(starts, [&](auto start) { return text.starts_with(start); });
}

/// What a file is, if its first line shows that it is not UTF-8 text, and the cure.
std::string foreignFileError(std::string_view firstLine) {
  if (startsWithAny(firstLine, {"PK\x03\x04", "\xD0\xCF\x11\xE0"})) {
    return "the input is a workbook, a document or a zip file; save it as CSV or plain text";
  }
  if (startsWithAny(firstLine, {"\x1F\x8B", "\x28\xB5\x2F\xFD"}))
    return "the input is compressed; unpack it first";
  if (startsWithAny(firstLine, {"\xFF\xFE", "\xFE\xFF"}) ||
      firstLine.substr(0, 2).find('\0') != std::string_view::npos) {
    return "the input is not in the UTF-8 encoding, but seems to be UTF-16; save it as UTF-8, or "
           "pass it through iconv -f UTF-16 -t UTF-8";
  }
  return "";
}

/// The usual line, which can be nothing but a cube.
bool isPlainScramble(std::string_view line) {
  const auto isPlain = [](char byte) {
    return faceNamed(byte) || byte == ' ' || byte == '2' || byte == '\'';
  };
  return line.size() > 2 * kNetColumns && line[0] != ' ' && std::ranges::all_of(line, isPlain) &&
         line.find_first_of("2'") != std::string_view::npos;
}

/// A blank line, a comment, a border, a Markdown code fence, or a spreadsheet's `sep=;` or empty
/// row.
bool holdsNothing(std::string_view line) {
  const std::string_view text = trimmed(line);
  return (!isNetRow(text, kNetRows) &&
          (isBlankOrComment(text) || text.find_first_of("([") == std::string_view::npos)) ||
         (text.starts_with("```") && std::all_of(text.begin() + 3, text.end(), isLower)) ||
         (text.size() <= 5 && lowerCase(text).starts_with("sep="));
}

/// What `cubestar solve` prints for a cube that it did not solve.
bool isFailureReport(std::string_view line) {
  return startsWithAny(line, {"error:", "timeout:", "no solution"});
}

class Reader {
 public:
  Reader(const ByteSource& source, const InputOptions& options, const EntrySink& sink)
      : lines_(source), options_(options), sink_(sink) {}

  void read() {
    if (lines_.peek() == nullptr) return;
    if (const std::string error = foreignFileError(lines_.peek()->text); !error.empty()) {
      return sink_({.line = 1, .error = error});
    }
    while (const Line* const line = lines_.peek()) readNext(*line);
  }

 private:
  void readNext(const Line& line) {
    const std::string_view text = line.text;
    // These are the lines that `cubestar show` prints after a net.
    if (afterNet_ && startsWithAny(text, {"Facelets: ", "Reid: ", "Symmetry: ", "Lower bound: ",
                                          "Move ", "Goal: ", "Mask: "}))
      return lines_.dropWholeLine();
    if (!table_ && !line.goesOn && anyCube_ && isPlainScramble(text)) return readLine(line);
    if (!table_ && !holdsNothing(text) && readSpreadPosition(lines_, options_, sink_)) {
      anyCube_ = afterNet_ = true;
      return;
    }
    if (opensJson(text) && (!table_ || contains(text, "{")))
      return readJson(lines_, options_, sink_);
    if (line.goesOn) {
      sink_(
          failedEntry(line.number, text,
                      fmt::format("the line is longer than the limit of {} bytes", kLongestText)));
      return lines_.dropWholeLine();
    }
    if (!table_ && isFailureReport(text)) {
      sink_(
          failedEntry(line.number, text, inQuotes(text) + " reports a failure, and holds no cube"));
      return lines_.drop();
    }
    const bool header = isNamedHeader(text, options_, table_.has_value());
    if (!header && holdsNothing(text) && !(table_ && table_->isFullRow(text))) return lines_.drop();
    if ((header || (!table_ && line.number > searchedTo_)) && findShape()) return;
    table_ ? table_->readRow(lines_, sink_) : readLine(line);
  }

  /// Looks for a table or a numbered list, and drops what is over it. Returns whether it found one.
  bool findShape() {
    std::size_t top = 0;
    bool named = false;
    const Line* first = nullptr;
    for (; (first = lines_.peek(top, Wait::No)) != nullptr && top < kSampleLines; ++top) {
      const std::string_view text = first->text;
      if (first->goesOn || (top > 0 && (opensJson(text) || isFailureReport(text)))) break;
      searchedTo_ = first->number;
      const bool header = isNamedHeader(text, options_, table_.has_value());
      named = named || header;
      if (!header && !holdsNothing(text) &&
          (bearsCube(text) || (!numberingOf(text).empty() && !contains(text, "\t"))))
        break;
    }
    if (named || !anyCube_) {
      if (std::optional<Table> table = Table::find(lines_, top, options_)) {
        // Under a header of one column, lines are as they would be without it.
        table_ = table->isBareList() ? std::nullopt : std::move(table);
        anyCube_ = true;
        return true;
      }
    }
    const std::string_view number = first == nullptr ? "" : numberingOf(first->text);
    if (top == 0 || number.empty() || (anyCube_ && number != "1")) return false;
    lines_.drop(top);
    return true;
  }

  void readLine(const Line& line) {
    anyCube_ =
        anyCube_ || likenessToCube(line.text) == Likeness::Strong || line.number > kSampleLines;
    afterNet_ = false;
    Entry entry = {.line = line.number, .text = lines_.take(1)};
    options_.purpose == Purpose::Cubes ? splitAtBars(std::move(entry), sink_)
                                       : sink_(splitAtTab(entry));
  }

  /// `CUBE<TAB>SOLUTION`.
  static Entry splitAtTab(const Entry& whole) {
    const std::string_view line = whole.text;
    const std::size_t tab = line.find('\t', skipSpaces(line));
    if (tab == std::string_view::npos)
      return failedEntry(whole.line, line,
                         "a line to verify needs a tab between the cube and its solution");
    if (contains(trimmed(line.substr(tab + 1)), "\t")) {
      return failedEntry(
          whole.line, line,
          "a line of more than two columns needs a header that names them scramble and solution");
    }
    return {.line = whole.line,
            .text = std::string(line.substr(0, tab)),
            .solution = std::string(line.substr(tab + 1)),
            .solutionColumn = countCharacters(line.substr(0, tab + 1))};
  }

  Lines lines_;
  const InputOptions& options_;
  const EntrySink& sink_;
  std::optional<Table> table_;
  std::uint64_t searchedTo_ = 0;  // No shape starts at a line up to this one.
  bool anyCube_ = false;
  bool afterNet_ = false;
};

}  // namespace

void readEntries(const ByteSource& source, const InputOptions& options, const EntrySink& sink) {
  Reader(source, options, sink).read();
}

std::vector<Entry> readEntries(std::string_view text, const InputOptions& options) {
  std::vector<Entry> entries;
  readEntries([&](Wait) { return std::string(std::exchange(text, "")); }, options,
              [&](Entry entry) { entries.push_back(std::move(entry)); });
  return entries;
}

}  // namespace cubestar

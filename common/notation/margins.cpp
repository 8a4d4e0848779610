#include "common/notation/margins.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "common/notation/characters.hpp"

namespace cubestar {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;
constexpr std::string_view kDigits = "0123456789";

/// Takes things off the front of a text.
struct Cursor {
  std::string_view rest;

  bool take(std::string_view prefix) {
    if (!rest.starts_with(prefix)) return false;
    rest.remove_prefix(prefix.size());
    return true;
  }
  std::string_view takeAll(std::string_view characters) {
    const std::string_view taken = rest.substr(0, rest.find_first_not_of(characters));
    rest.remove_prefix(taken.size());
    return taken;
  }
  void takeSpaces() { rest.remove_prefix(skipSpaces(rest)); }
  [[nodiscard]] char32_t next() const { return characterAt(rest, 0).code; }
};

/// `12.`, `3)`, `5:`, `(7)`, `[7]`, or a number and a tab.
bool takeNumbering(Cursor& cursor) {
  const bool round = cursor.take("(");
  const bool square = !round && cursor.take("[");
  if (cursor.takeAll(kDigits).empty()) return false;
  const bool closed = round || square ? cursor.take(round ? ")" : "]")
                                      : cursor.take(".") || cursor.take(")") || cursor.take(":");
  return closed ? !isDigit(cursor.next()) : !round && !square && cursor.take("\t");
}

/// `[a timer's remark]`, which may hold brackets of its own.
void takeRemark(Cursor& cursor) {
  if (!cursor.rest.starts_with('[')) return;
  int depth = 0;
  for (std::size_t i = 0; i < cursor.rest.size(); ++i) {
    depth += static_cast<int>(cursor.rest[i] == '[') - static_cast<int>(cursor.rest[i] == ']');
    if (depth == 0) return cursor.rest.remove_prefix(i + 1);
  }
}

/// `11.52`, `1:02,33+`, `DNF(9.07)`, with a remark, and in parentheses if it is a best or a worst.
bool takeTime(Cursor& cursor) {
  constexpr std::string_view kTime = "0123456789.,:+=";
  const bool bracketed = cursor.take("(");
  if (cursor.take("DNF") || cursor.take("DNS")) {
    if (cursor.take("(") && (cursor.takeAll(kTime).empty() || !cursor.take(")"))) return false;
    cursor.takeAll(kTime);
  } else if (!isDigit(cursor.next()) || cursor.takeAll(kTime).find_first_of(".,:") == kNowhere) {
    return false;
  }
  takeRemark(cursor);
  if (bracketed && !cursor.take(")")) return false;
  takeRemark(cursor);
  return cursor.rest.empty() || isSpace(cursor.next());
}

void blankNumberingAndTime(Source& source) {
  Cursor cursor{trimmed(source.text())};
  if (!takeNumbering(cursor)) return;
  cursor.takeSpaces();
  if (Cursor after = cursor; takeTime(after)) cursor = after;
  source.blank(0, source.offsetOf(cursor.rest));
}

void blankComments(Source& source) {
  const std::string_view text = source.text();
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] != '#' && text[at] != '/') continue;
    const bool startsWord = at == 0 || isSpace(characterBefore(text, at).code);
    if ((text[at] == '#' && startsWord) || text.substr(at).starts_with("//")) {
      source.blank(at, std::min(text.find_first_of("\r\n", at), text.size()));
    } else if (text.substr(at).starts_with("/*")) {
      const std::size_t close = text.find("*/", at + 2);
      if (close == kNowhere) source.fail(at, R"(the comment that "/*" opens has no "*/")");
      source.blank(at, close + 2);
    }
  }
}

void blankDate(Source& source) {
  const std::size_t at = source.text().rfind('@');
  if (at == kNowhere) return;
  Cursor cursor{trimmed(source.text().substr(at + 1))};
  if (!isDigit(cursor.next())) return;
  cursor.takeAll("0123456789-+/.,: TZ");
  if (cursor.rest.empty() || cursor.rest == "AM" || cursor.rest == "PM") {
    source.blank(at, source.text().size());
  }
}

/// `9`, `9f*`, `18 HTM` or `20f, 24q*`.
bool isLength(std::string_view inside) {
  constexpr std::string_view kUnits =
      "  moves move htm ftm qtm stm qstm atm aqtm etm f h q s qs a aq c ";
  if (!isDigit(characterAt(inside, skipSpaces(inside)).code)) return false;
  const std::string lower = lowerCase(inside);
  Cursor cursor{lower};
  do {
    cursor.takeSpaces();
    if (cursor.takeAll(kDigits).empty()) return false;
    // A capital, as in `(2F)`, is a layer of a bigger cube.
    const bool capital = inside.substr(inside.size() - cursor.rest.size()).starts_with('F');
    if (capital && !cursor.rest.starts_with("ftm")) return false;
    cursor.takeSpaces();
    if (!contains(kUnits, ' ' + std::string(cursor.takeAll("acefhmoqstv")) + ' ')) return false;
    cursor.take("*");
    cursor.takeSpaces();
  } while (cursor.take(","));
  return cursor.rest.empty();
}

void blankLengths(Source& source) {
  for (std::string_view text = trimmed(source.text()); text.ends_with(')');) {
    const std::size_t open = text.rfind('(');
    if (open == kNowhere || !isLength(text.substr(open + 1, text.size() - open - 2))) return;
    source.blank(text.substr(open));
    text = trimmed(text.substr(0, open));
  }
}

/// A spreadsheet quotes a cell that has commas, a word processor curls the quotes, and Markdown
/// has its own.
void blankQuotes(Source& source) {
  using Quotes = std::pair<std::string_view, std::string_view>;
  const std::string_view text = trimmed(source.text());
  for (const auto& [open, close] : {Quotes{"\"", "\""}, {"\u201C", "\u201D"}, {"`", "`"}}) {
    if (!text.starts_with(open) || !text.substr(open.size()).ends_with(close)) continue;
    source.blank(text.substr(0, open.size()));
    source.blank(text.substr(text.size() - close.size()));
  }
}

}  // namespace

std::string_view numberingOf(std::string_view line) {
  Cursor cursor{trimmed(line)};
  if (!takeNumbering(cursor)) return "";
  return Cursor{line.substr(line.find_first_of(kDigits))}.takeAll(kDigits);
}

void blankMargins(Source& source) {
  blankQuotes(source);
  blankNumberingAndTime(source);  // before comments, since a remark may hold a `#`
  blankComments(source);
  blankDate(source);
  blankLengths(source);
  blankQuotes(source);
}

}  // namespace cubestar

#include "common/notation/move_parser.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>

#include "common/notation/characters.hpp"
#include "common/notation/move_faults.hpp"

namespace cubestar {
namespace {

/// What a letter turns, and the face whose clockwise it follows.
struct Letter {
  Layers layers;
  Face face;
};

constexpr auto kLetters = [] {
  std::array<std::optional<Letter>, 128> letters{};
  for (const Face face : kFaces) {
    letters[letterOf(face)] = Letter{Layers::Outer, face};
    letters[letterOf(face) - 'A' + 'a'] = Letter{Layers::Wide, face};
  }
  letters['M'] = Letter{Layers::Middle, Face::L};
  letters['E'] = Letter{Layers::Middle, Face::D};
  letters['S'] = Letter{Layers::Middle, Face::F};
  letters['x'] = letters['X'] = Letter{Layers::All, Face::R};
  letters['y'] = letters['Y'] = Letter{Layers::All, Face::U};
  letters['z'] = letters['Z'] = Letter{Layers::All, Face::F};
  return letters;
}();

struct Suffix {
  std::size_t count = 1;
  bool inverted = false;
};

/// Appends to one list of turns, in which a group is the part from some index on.
class MoveParser {
 public:
  MoveParser(const Source& source, MarkedGroups marked)
      : source_(source), marked_(marked), text_(source.text()) {
    turns_.reserve(text_.size() / 2 + 1);
  }

  Moves parse() && {
    if (readSequence(false) > 0 && next() == ':') readBareConjugate(0);
    if (at_ < text_.size()) refuseCharacter(source_, at_);
    if (columnBreak_ && spaced_) refuseColumns(source_, *columnBreak_);
    return std::move(turns_);
  }

 private:
  [[nodiscard]] char32_t next() const { return characterAt(text_, at_).code; }
  void advance() { at_ += characterAt(text_, at_).bytes; }
  bool take(char32_t code) {
    if (next() != code) return false;
    advance();
    return true;
  }

  /// Stops at the first thing that is no move or group. Returns how many of those it read.
  int readSequence(bool inSquare) {
    for (int items = 0;; ++items) {
      const std::size_t gap = at_;
      skipSeparators(inSquare);
      const char32_t code = next();
      const bool group = code == '(' || code == '[';
      if (!group && !isMoveLetter(code) && !isNumberedWideTurn()) return items;
      if (items > 0 && depth_ == 0) noteGap(gap);
      const std::size_t first = turns_.size();
      group ? readGroup() : readMove();
      if (code == '(' && depth_ == 0 && text_[at_ - 1] == ')') markGroup(first, items == 0);
    }
  }

  void markGroup(std::size_t first, bool isFirst) {
    const bool isLast = skipSpaces(text_, at_) == text_.size();
    for (std::size_t i = first; i < turns_.size(); ++i) {
      turns_[i].free = marked_.all || (marked_.first && isFirst) || (marked_.last && isLast);
    }
  }

  /// `A: [B, C]` is `[A: [B, C]]`. One group must end it, since a label looks alike: `F: R U R'`.
  void readBareConjugate(std::size_t first) {
    const std::size_t colon = at_;
    const std::size_t second = turns_.size();
    descend();
    const bool group = isOneOf(characterAt(text_, skipSpaces(text_, at_)).code, "([");
    const int items = readSequence(false);
    if (items > 0 && next() == ':') {
      readBareConjugate(second);
    } else if (items != 1 || !group) {
      refuseCharacter(source_, colon);
    }
    appendInverse(colon, first, second);
  }

  /// The WCA's regulations allow `2Rw` for `Rw`.
  [[nodiscard]] bool isNumberedWideTurn() const {
    return next() == '2' && faceNamed(characterAt(text_, at_ + 1).code) &&
           characterAt(text_, at_ + 2).code == 'w';
  }

  /// A smart cube writes the time of each move after it: `R[472]` or `R@472`.
  void skipTime() {
    const bool square = next() == '[';
    if ((!square && next() != '@') || !isDigit(characterAt(text_, at_ + 1).code)) return;
    const std::size_t end = std::min(text_.find_first_not_of("0123456789.", at_ + 1), text_.size());
    if (!square || characterAt(text_, end).code == ']') at_ = square ? end + 1 : end;
  }

  /// One full stop is a pause, or the end of a sentence. More are moves left out.
  void skipSeparators(bool inSquare) {
    bool paused = false;
    for (char32_t code = next();; code = next()) {
      if (code == '.' && !paused) {
        paused = true;
      } else if (!isSpace(code) && (code != ',' || inSquare)) {
        return;
      }
      advance();
    }
  }

  /// A tab or a bare comma among moves that are otherwise spaced parts two columns of a table.
  void noteGap(std::size_t begin) {
    const std::string_view gap = text_.substr(begin, at_ - begin);
    if (gap == " ") {
      spaced_ = true;
    } else if (!gap.empty() && gap.find('\n') == std::string_view::npos) {
      const std::size_t mark = gap.ends_with(',') ? gap.size() - 1 : gap.find('\t');
      if (mark == std::string_view::npos) {
        spaced_ = true;
      } else if (!columnBreak_) {
        columnBreak_ = begin + mark;
      }
    }
  }

  void readMove() {
    const std::size_t start = at_;
    take('2');
    auto [layers, face] = *kLetters[next()];
    advance();
    if (isLower(next())) refuseIfName(source_, start);
    if (layers == Layers::Outer && take('w')) layers = Layers::WideWithW;
    const Suffix suffix = readSuffix();
    if (layers == Layers::All && suffix.count > 1 && !suffix.inverted) {
      refuseIfTimes(source_, start, suffix.count);
    }
    skipTime();

    const auto quarters = static_cast<std::uint8_t>(suffix.count * (suffix.inverted ? 3 : 1) % 4);
    if (quarters == 0) return;
    turns_.push_back({face, quarters, layers});
    checkTotal(start, turns_.size());
  }

  void readGroup() {
    const std::size_t open = at_;
    const std::size_t first = turns_.size();
    const bool square = next() == '[';
    descend();
    if (square) {
      readSquare(open, true);
    } else {
      readSequence(false);
    }
    --depth_;
    if (!take(square ? ']' : ')')) refuseUnclosed(source_, open, at_);

    takeTimesSign();
    const Suffix suffix = readSuffix();
    const std::size_t size = turns_.size() - first;
    if (suffix.inverted) invert(first);
    checkTotal(open, first + std::uint64_t{size} * suffix.count);
    turns_.resize(first + size * suffix.count);
    for (std::size_t i = first + size; i < turns_.size(); ++i) turns_[i] = turns_[i - size];
  }

  /// `[A, B]` is A B A' B', `[A: B]` is A B A', and `[A: B, C]` is `[A: [B, C]]`.
  void readSquare(std::size_t open, bool outermost) {
    const std::size_t first = turns_.size();
    const int items = readSequence(true);
    const std::size_t second = turns_.size();
    if (take(',')) {
      readSequence(true);
      const std::size_t end = turns_.size();
      appendInverse(open, first, second);
      appendInverse(open, second, end);
    } else if (next() == ':') {
      descend();
      readSquare(open, false);
      --depth_;
      appendInverse(open, first, second);
    } else if (outermost && next() == ']') {
      refuseIfBracketedRotation(source_, open, at_, items);
    }
  }

  /// Steps over a bracket or a colon.
  void descend() {
    if (++depth_ > kDeepestNesting) {
      source_.fail(at_, fmt::format("brackets nest deeper than the limit of {}", kDeepestNesting));
    }
    advance();
  }

  /// The `*`, `^` or multiplication sign between a group and its count.
  void takeTimesSign() {
    const std::size_t sign = skipSpaces(text_, at_);
    const auto [code, bytes] = characterAt(text_, sign);
    if (code != '*' && code != '^' && code != U'\u00D7') return;
    const std::size_t number = skipSpaces(text_, sign + bytes);
    if (isDigit(characterAt(text_, number).code)) at_ = number;
  }

  Suffix readSuffix() {
    const bool primeFirst = takePrime();
    const std::size_t count = readCount();
    return {count, primeFirst || takePrime()};
  }

  /// `Ri`, for "inverted", is how the booklet that comes with the cube writes a prime.
  bool takePrime() {
    const char32_t code = next();
    if (!isPrime(code) && (code != 'i' || isLower(characterAt(text_, at_ + 1).code))) return false;
    advance();
    return true;
  }

  std::size_t readCount() {
    if (!isDigit(next())) {
      if (take(U'\u00B2')) return 2;
      return take(U'\u00B3') ? 3 : 1;
    }
    const std::size_t start = at_;
    std::size_t count = 0;
    for (; isDigit(next()) && count <= kMostTurns; advance()) count = 10 * count + (next() - '0');
    if (count == 0 || count > kMostTurns) {
      source_.fail(start, fmt::format("the count {} is not from 1 to the limit of {}",
                                      source_.quoteWord(start), kMostTurns));
    }
    return count;
  }

  void invert(std::size_t first) {
    std::reverse(turns_.begin() + static_cast<std::ptrdiff_t>(first), turns_.end());
    for (std::size_t i = first; i < turns_.size(); ++i) turns_[i] = inverse(turns_[i]);
  }

  void appendInverse(std::size_t offset, std::size_t begin, std::size_t end) {
    const std::size_t copy = turns_.size();
    checkTotal(offset, copy + end - begin);
    for (std::size_t i = begin; i < end; ++i) turns_.push_back(turns_[i]);
    invert(copy);
  }

  void checkTotal(std::size_t offset, std::uint64_t total) const {
    if (total <= kMostTurns) return;
    source_.fail(offset, fmt::format("written out, the moves pass the limit of {} turns at {}",
                                     kMostTurns, source_.quoteWord(offset)));
  }

  const Source& source_;
  MarkedGroups marked_;
  std::string_view text_;
  std::size_t at_ = 0;
  int depth_ = 0;
  Moves turns_;
  bool spaced_ = false;
  std::optional<std::size_t> columnBreak_;
};

}  // namespace

Moves parseMoves(const Source& source, MarkedGroups marked) {
  return MoveParser(source, marked).parse();
}

bool isMoveLetter(char32_t code) { return code < kLetters.size() && kLetters[code].has_value(); }

}  // namespace cubestar

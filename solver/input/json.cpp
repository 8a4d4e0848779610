#include "solver/input/json.hpp"

#include <fmt/format.h>

#include <iterator>
#include <nlohmann/json.hpp>

#include "common/notation/characters.hpp"
#include "common/notation/forms.hpp"
#include "common/notation/source.hpp"
#include "solver/input/json_shape.hpp"

namespace cubestar {
namespace {

using Json = nlohmann::json;

/// A timer's export may hold a picture as a string, which the parser must have whole.
constexpr std::size_t kLongestValue = 16'000'000;

constexpr std::string_view kCutShort = "the JSON object does not end on its line";

/// Feeds the bytes of the lines to the library's parser, and what that finds to a `JsonShape`.
class Document : public Json::json_sax_t {
 public:
  Document(Lines& lines, const InputOptions& options, const EntrySink& sink)
      : lines_(lines),
        sink_(sink),
        shape_(options, sink),
        line_(lines.peek()),
        first_(line_->number),
        start_(failedEntry(first_, line_->text, "")) {}

  void read() {
    // Documents may follow one another on a line, and a comma may follow the last.
    while (Json::sax_parse(Bytes{this}, Bytes{}, this, Json::input_format_t::json, false)) {
      while (moreInLine() && isOneOf(line_->text[at_], " \t,")) ++at_;
      if (!moreInLine()) return lines_.dropWholeLine();
    }
    shape_.abandon();
    // An object that was cut short is followed by the next.
    if (line_ != nullptr && line_->number == first_ + 1 && at_ == 1 &&
        line_->text.starts_with('{')) {
      start_.error = kCutShort;
      return sink_(start_);
    }
    const bool oneLine = line_ == nullptr || line_->number == first_;
    if (!oneLine)
      start_ = failedEntry(line_->number, line_->text, start_.error + "; the rest is not read");
    sink_(start_);
    do {
      lines_.dropWholeLine();
    } while (!oneLine && lines_.peek() != nullptr);
  }

  // NOLINTBEGIN(readability-identifier-naming): these names are the library's.
  bool null() override { return value("null", true); }
  bool boolean(bool truth) override { return value(truth ? "true" : "false", true); }
  bool number_integer(number_integer_t number) override {
    return value(std::to_string(number), true);
  }
  bool number_unsigned(number_unsigned_t number) override {
    return value(std::to_string(number), true);
  }
  bool number_float(number_float_t /*number*/, const string_t& text) override {
    return value(text, true);
  }
  bool string(string_t& text) override { return value(std::move(text), false); }
  bool binary(binary_t& /*bytes*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return open(true); }
  bool start_array(std::size_t /*size*/) override { return open(false); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }
  bool key(string_t& name) override {
    shape_.key(name.substr(0, kLongestText));
    return true;
  }
  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const Json::exception& error) override {
    constexpr int kNumberOverflow = 406;
    if (error.id == kNumberOverflow) return fail("a number in the JSON is too large");
    if (sinceValue_ > kLongestValue)
      return fail(
          fmt::format("a value in the JSON is longer than the limit of {} bytes", kLongestValue));
    if (ended_) return fail(line_ == nullptr ? "the JSON does not end" : std::string(kCutShort));
    const std::size_t offset = std::min(at_ == 0 ? 0 : at_ - 1, line_->text.size());
    return fail(fmt::format("column {}: the JSON goes wrong at {}",
                            before_ + countCharacters(line_->text.substr(0, offset)) + 1,
                            inQuotes(line_->text.substr(offset))));
  }

 private:
  /// What the parser takes for a range of bytes. The end is one with no document.
  struct Bytes {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = char;
    // NOLINTEND(readability-identifier-naming)

    Document* document = nullptr;

    char operator*() const {
      return document->at_ < document->line_->text.size() ? document->line_->text[document->at_]
                                                          : '\n';
    }
    Bytes& operator++() {
      ++document->at_;
      return *this;
    }
    bool operator==(const Bytes& /*end*/) const { return document->ended_ = !document->hasByte(); }
  };

  bool moreInLine() {
    while (line_ != nullptr && at_ == line_->text.size() && line_->goesOn) nextLine();
    return line_ != nullptr && at_ < line_->text.size();
  }

  bool hasByte() {
    if (++sinceValue_ > kLongestValue) return false;
    if (moreInLine()) return true;
    if (line_ == nullptr) return false;
    // Where each line is an object, one that is cut short must not swallow the next.
    if (at_ == line_->text.size()) {
      return line_->number > first_ || !trimmed(start_.text).starts_with('{') ||
             isOneOf(characterBefore(trimmed(line_->text), trimmed(line_->text).size()).code,
                     ",:[{");
    }
    nextLine();
    return hasByte();
  }

  void nextLine() {
    before_ = line_->goesOn ? before_ + countCharacters(line_->text) : 0;
    lines_.drop();
    line_ = lines_.peek();
    at_ = 0;
  }

  bool value(std::string text, bool isJson) {
    if (depth_ == 0) return fail(inQuotes(text) + " stands after the end of the JSON");
    sinceValue_ = 0;
    shape_.value(line_ == nullptr ? first_ : line_->number,
                 {.text = std::move(text), .isJson = isJson});
    return true;
  }

  bool open(bool isObject) {
    if (++depth_ > kDeepestNesting)
      return fail(fmt::format("the JSON nests deeper than the limit of {}", kDeepestNesting));
    shape_.open(line_->number, isObject);
    return true;
  }

  bool close() {
    --depth_;
    sinceValue_ = 0;
    shape_.close();
    return true;
  }

  bool fail(std::string cause) {
    start_.error = std::move(cause);
    return false;
  }

  Lines& lines_;
  const EntrySink& sink_;
  JsonShape shape_;
  const Line* line_;
  std::uint64_t first_;
  Entry start_;  // It reports a fault.
  std::size_t at_ = 0;
  std::size_t before_ = 0;  // The characters in the earlier parts of a long line.
  std::size_t sinceValue_ = 0;
  int depth_ = 0;
  bool ended_ = false;
};

}  // namespace

bool opensJson(std::string_view line) {
  const std::string_view text = line.substr(skipSpaces(line));
  if (!text.starts_with('{') && !text.starts_with('[')) return false;
  if (isBareFacelets(text)) return false;
  const std::size_t first = text.find_first_not_of("[{ \t");
  if (first == std::string_view::npos || text[first] == '"') return true;
  // Numbers open an array only if a comma follows, and a whole position in brackets is read as
  // text.
  return isDigit(text[first]) &&
         text.substr(std::min(text.find_first_not_of("0123456789.", first), text.size()))
             .starts_with(',');
}

void readJson(Lines& lines, const InputOptions& options, const EntrySink& sink) {
  Document(lines, options, sink).read();
}

}  // namespace cubestar

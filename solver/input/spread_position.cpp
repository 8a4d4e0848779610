#include "solver/input/spread_position.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "common/notation/characters.hpp"
#include "common/notation/facelets.hpp"
#include "common/notation/forms.hpp"

namespace cubestar {
namespace {

constexpr std::size_t kLongestRow = 200;

std::string_view beforeComment(std::string_view line) {
  return line.substr(0, std::min({line.find(" #"), line.find("\t#"), line.find("//")}));
}

bool hasAbout(std::string_view row, std::size_t width) {
  const std::size_t symbols = symbolsOf(row, 0).size();
  return symbols + 1 >= width && symbols <= width + 1;
}

/// A row of `width` stickers without its comment. The signs of a comment may be stickers too.
std::string_view stickersIn(std::string_view line, std::size_t width) {
  const std::string_view cut = beforeComment(line);
  if (cut.size() == line.size()) return line;
  const bool commented =
      hasSymbols(cut, width) || (hasAbout(cut, width) && !hasSymbols(line, width));
  return commented ? cut : line;
}

/// The next line from `ahead` on that is no blank, comment or border. Moves `ahead` past it.
const Line* nextRow(Lines& lines, std::size_t& ahead, int row, Wait wait) {
  while (ahead < kSampleLines) {
    const Line* const line = lines.peek(ahead, wait);
    if (line == nullptr || line->goesOn) break;
    ++ahead;
    if (isNetRow(line->text, row)) return line;
  }
  return nullptr;
}

/// Reads rows of `width` stickers, such as a face to a line. One row may have a slip in it.
bool readEvenRows(Lines& lines, std::size_t width, const EntrySink& sink) {
  std::vector<std::string_view> symbols;
  std::size_t count = 0;
  std::size_t rows = 0;
  std::size_t withDoubles = 0;
  for (std::size_t ahead = 0, slips = 0; rows < kStickerCount / width; ++rows, count = ahead) {
    const Line* const line = nextRow(lines, ahead, kNetRows, Wait::No);
    if (line == nullptr) break;
    const std::string_view text = stickersIn(line->text, width);
    const std::vector<std::string_view> row = symbolsOf(text, width);
    const bool near = 3 * row.size() >= 2 * width && 3 * row.size() <= 4 * width;
    if (!near || (!hasSymbols(text, width) && ++slips > 1)) break;
    withDoubles += std::ranges::adjacent_find(row) != row.end() ? 1 : 0;
    symbols.insert(symbols.end(), row.begin(), row.end());
  }
  // No scramble turns a face twice running, so such rows are stickers even if some are missing.
  const bool faces = width == kStickersPerFace && rows > 2 && 2 * withDoubles >= rows;
  if (!faces && formOf(fmt::format("{}", fmt::join(symbols, " "))) != InputFormat::Facelets)
    return false;
  Entry entry = {.line = lines.peek()->number, .text = lines.take(count)};
  std::string bare;
  for (const std::string_view line : splitAt(entry.text, '\n'))
    bare.append(stickersIn(line, width)).append("\n");
  if (formOf(bare) != InputFormat::Facelets) {
    entry.error = fmt::format(
        "these {} lines look like faces, but their {} facelets make no cube; if they are moves, "
        "use --input-format moves",
        rows, symbols.size());
  }
  sink(std::move(entry));
  return true;
}

/// Whether the lines that have arrived have the widths of a net's rows, but for one slip.
bool netHasArrived(Lines& lines) {
  int slips = 0;
  bool middle = false;
  std::size_t ahead = 0;
  for (int row = 0; row < kNetRows && slips <= 1; ++row) {
    const Line* const line = nextRow(lines, ahead, row, Wait::No);
    if (line == nullptr) break;
    const bool fits = hasSymbols(stickersIn(line->text, widthOfNetRow(row)), widthOfNetRow(row));
    slips += fits ? 0 : 1;
    middle = middle || (fits && widthOfNetRow(row) == kNetColumns);
  }
  return middle && slips <= 1;
}

}  // namespace

bool readSpreadPosition(Lines& lines, const InputOptions& options, const EntrySink& sink) {
  const InputFormat format = options.notation.format;
  const std::string& first = lines.peek()->text;
  if (options.purpose != Purpose::Cubes || format == InputFormat::Moves ||
      format == InputFormat::Reid || first.size() > kLongestRow)
    return false;
  // Spaced moves with suffixes are a scramble, and are answered with no look at the next line.
  if (hasSuffix(beforeComment(first)) && wordsOf(first).size() > 1) return false;
  const auto isAbout = [&](std::size_t width) { return hasAbout(stickersIn(first, width), width); };

  const bool opens = opensNet(first) || (format == InputFormat::Facelets && hasSymbols(first, 3));
  const bool arrived = isAbout(3) && netHasArrived(lines);
  for (const std::size_t width : {3, 9, 18, 27}) {
    if (!arrived && isAbout(width) && readEvenRows(lines, width, sink)) return true;
  }
  if (!opens && !arrived) return false;

  int rows = 0;
  std::size_t count = 0;
  for (std::size_t ahead = 0; rows < kNetRows; ++rows, count = ahead) {
    const Line* const line = nextRow(lines, ahead, rows, Wait::Yes);
    // If the first row was three moves after all, only that is refused, and not eight more cubes.
    if (line == nullptr ||
        (rows == 1 && hasSuffix(line->text) && countCharacters(trimmed(line->text)) > 5))
      break;
  }
  Entry net = {.line = lines.peek()->number, .text = lines.take(count)};
  if (rows < kNetRows && !arrived) {
    net.error = fmt::format(
        "an indented row of three symbols opens a net, but this one has only {} of its 9 rows; if "
        "it is moves, remove the indent",
        rows);
  }
  sink(std::move(net));
  return true;
}

}  // namespace cubestar

#include "solver/cli/formats/drawing.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace cubestar::cli {
namespace {

constexpr int kColouredWidth = 2 * kNetColumns;
constexpr int kGap = 3;

std::string cellOf(const Frame& frame, int sticker) {
  return {frame.symbols[sticker], frame.marked[sticker] ? '*' : ' '};
}

std::string letterRow(const Frame& frame, int row) {
  std::string text;
  for (int column = 0; column < kNetColumns; ++column) {
    const std::optional<int> sticker = stickerInNet(row, column);
    text += sticker ? cellOf(frame, *sticker) : "  ";
  }
  return text.substr(0, text.find_last_not_of(' ') + 1);
}

/// The letters stay, for those who cannot tell the colours apart and for copying.
std::string colouredRow(const Frame& frame, int row) {
  // From the fixed part of the 256 colours, which no theme changes.
  constexpr std::array kBackgrounds = {231, 196, 34,  226, 208, 27, 244,
                                       135, 44,  211, 130, 156, 189};
  constexpr std::array kInks = {16, 231, 16, 16, 16, 231, 16, 16, 16, 16, 231, 16, 16};
  static_assert(kBackgrounds.size() == kColourCount && kInks.size() == kColourCount);
  const auto colours = coloursOf(frame);
  std::string text;
  for (int column = 0; column < kNetColumns; ++column) {
    if (const std::optional<int> sticker = stickerInNet(row, column)) {
      const int colour = colours[*sticker];
      text += fmt::format("\x1b[38;5;{};48;5;{}m{}\x1b[0m", kInks[colour], kBackgrounds[colour],
                          cellOf(frame, *sticker));
    } else {
      text += "  ";
    }
  }
  return text;
}

template <class Cell>
void appendAcross(std::string& out, std::span<const Frame> frames, const Cell& cell) {
  for (const Frame& frame : frames) out.append(cell(frame)).append(kGap, ' ');
  out.erase(out.find_last_not_of(' ') + 1);
  out += '\n';
}

}  // namespace

std::string drawLetters(std::span<const Frame> frames) {
  std::string text;
  for (const Frame& frame : frames) {
    if (!text.empty()) text += '\n';
    if (!frame.caption.empty()) text += frame.caption + '\n';
    for (int row = 0; row < kNetRows; ++row) text += letterRow(frame, row) + '\n';
  }
  return text;
}

std::string drawColours(std::span<const Frame> frames, int columns) {
  const auto across =
      static_cast<std::size_t>(std::max(1, (columns + kGap) / (kColouredWidth + kGap)));
  std::string text;
  for (std::size_t first = 0; first < frames.size(); first += across) {
    const auto band = frames.subspan(first, std::min(across, frames.size() - first));
    if (first > 0) text += '\n';
    if (!band.back().caption.empty()) {
      appendAcross(text, band, [](const Frame& frame) {
        return fmt::format("{:{}}", frame.caption, kColouredWidth);
      });
    }
    for (int row = 0; row < kNetRows; ++row) {
      appendAcross(text, band, [&](const Frame& frame) { return colouredRow(frame, row); });
    }
  }
  return text;
}

}  // namespace cubestar::cli

#include "solver/library/svg.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cubestar/cubestar.hpp"

namespace cubestar {
namespace {

constexpr int kSticker = 12;
constexpr int kSeam = 2;  // The cube's black body shows round each sticker.
constexpr int kFace = 3 * kSticker + 4 * kSeam;
constexpr int kFacePitch = kFace + 2;
constexpr int kNetWidth = 3 * kFacePitch + kFace;
constexpr int kNetHeight = 2 * kFacePitch + kFace;
constexpr int kMargin = 20;
constexpr int kMostAcross = 4;

constexpr std::array kFills = {"#ffffff", "#e02b2b", "#17a84b", "#ffd91c", "#ff8c1a",
                               "#2468e0", "#7d848c", "#a45ee5", "#35d0d6", "#ff8fc7",
                               "#9c6238", "#b8e986", "#c9c2ff"};
static_assert(kFills.size() == kColourCount);

/// Of a row or a column of the net: where its face starts, and where its sticker does.
int faceStart(int cell) { return cell / 3 * kFacePitch; }
int stickerStart(int cell) { return faceStart(cell) + kSeam + cell % 3 * (kSticker + kSeam); }

std::string square(int x, int y, int size, int radius, std::string_view fill) {
  return fmt::format(R"(<rect x="{0}" y="{1}" width="{2}" height="{2}" rx="{3}" fill="{4}"/>)", x,
                     y, size, radius, fill);
}

std::string escaped(std::string_view text) {
  std::string safe;
  for (const char byte : text) {
    safe += byte == '<' || byte == '>' || byte == '&' ? fmt::format("&#{:d};", byte)
                                                      : std::string(1, byte);
  }
  return safe;
}

/// The caption goes in the free corner of the net; what follows a colon is set large below it.
std::string drawCaption(std::string_view caption) {
  constexpr int kLeft = 2 * kFacePitch + 10;
  const std::size_t colon = caption.find(": ");
  const bool labelled = colon != std::string_view::npos;
  return fmt::format(R"(<text x="{0}" y="11" font-size="11" fill="#59636e">{1}</text>)"
                     R"(<text x="{0}" y="34" font-size="21" font-weight="bold">{2}</text>)",
                     kLeft, escaped(labelled ? caption.substr(0, colon) : ""),
                     escaped(labelled ? caption.substr(colon + 2) : caption));
}

std::string drawNet(const Frame& frame) {
  const auto colours = coloursOf(frame);
  std::string svg;
  for (int row = 0; row < kNetRows; ++row) {
    for (int column = 0; column < kNetColumns; ++column) {
      const std::optional<int> sticker = stickerInNet(row, column);
      if (!sticker) continue;
      if (*sticker % kStickersPerFace == 0) {
        svg += square(faceStart(column), faceStart(row), kFace, 4, "#1b1f24");
      }
      svg +=
          square(stickerStart(column), stickerStart(row), kSticker, 2, kFills[colours[*sticker]]);
      if (frame.marked[*sticker]) {
        svg += fmt::format(R"(<circle cx="{}" cy="{}" r="3.5" stroke="#f3f5f8"/>)",
                           stickerStart(column) + kSticker / 2, stickerStart(row) + kSticker / 2);
      }
    }
    svg += '\n';
  }
  return svg;
}

}  // namespace

std::string drawSvg(std::span<const Frame> frames) {
  const auto count = static_cast<int>(frames.size());
  const int down = (count + kMostAcross - 1) / kMostAcross;
  const int across = (count + down - 1) / down;
  const int width = kMargin + across * (kNetWidth + kMargin);
  const int height = kMargin + down * (kNetHeight + kMargin);
  const int scale = count == 1 ? 2 : 1;

  // It has a background of its own, so that it can be read on a dark page.
  std::string svg = fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {2} {3}")"
      R"( font-family="Helvetica, Arial, sans-serif" fill="#1b1f24">)"
      "\n<title>{4}</title>\n"
      R"(<rect width="{2}" height="{3}" rx="10" fill="#f3f5f8"/>)"
      "\n",
      scale * width, scale * height, width, height,
      count == 1 ? "A cube, unfolded" : "A cube, unfolded, after each move");
  for (int i = 0; i < count; ++i) {
    svg += fmt::format("<g transform=\"translate({} {})\">\n{}{}</g>\n",
                       kMargin + i % across * (kNetWidth + kMargin),
                       kMargin + i / across * (kNetHeight + kMargin), drawNet(frames[i]),
                       frames[i].caption.empty() ? "" : drawCaption(frames[i].caption));
  }
  return svg + "</svg>\n";
}

std::string drawCube(const Position& cube, const Moves& moves) {
  return drawSvg(framesOf(frameOf(cube), moves));
}

std::string drawGoal(const Goal& goal) { return drawSvg(std::array{frameOf(goal)}); }

}  // namespace cubestar

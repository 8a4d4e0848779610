#include "common/notation/reid.hpp"

#include <fmt/format.h>

#include <vector>

#include "common/notation/characters.hpp"
#include "common/notation/forms.hpp"
#include "common/notation/notation.hpp"
#include "common/notation/stickers.hpp"

namespace cubestar {
namespace {

constexpr std::array<std::string_view, 20> kPlaces = {
    "UF", "UR", "UB",  "UL",  "DF",  "DR",  "DB",  "DL",  "FR",  "FL",
    "BR", "BL", "UFR", "URB", "UBL", "ULF", "DRF", "DFL", "DLB", "DBR"};

/// The sticker that letter `k` of a place's name stands for.
int stickerOf(std::string_view place, std::size_t k) {
  std::array<Face, 3> faces{};
  for (std::size_t i = 0; i < place.size(); ++i) faces[i] = *faceNamed(place[i]);
  return stickerAt({faces.data(), place.size()}, faces[k]);
}

}  // namespace

Cube readReid(const Source& source) {
  const std::string_view text = source.text();
  std::vector<std::string_view> words;
  for (auto word = nextWord(text, 0); !word.empty(); word = nextWord(text, endOf(text, word))) {
    words.push_back(word);
  }
  if (words.size() != kPlaces.size()) {
    source.fail(skipSpaces(text),
                fmt::format("Reid's notation has 12 edges and 8 corners, but {} has {} pieces; if "
                            "these are moves, use --input-format moves",
                            inQuotes(trimmed(text)), words.size()));
  }

  WrittenStickers stickers{.symbols = {"U", "R", "F", "D", "L", "B"}};
  for (std::size_t i = 0; i < kPlaces.size(); ++i) {
    const std::string_view word = words[i];
    const std::size_t offset = endOf(text, word) - word.size();
    for (std::size_t k = 0; k < kPlaces[i].size(); ++k) {
      const std::optional<Face> colour = faceNamed(toUpper(characterAt(word, k).code));
      if (!colour || word.size() != kPlaces[i].size()) {
        source.fail(offset, fmt::format("the piece at {} needs {} of the letters URFDLB, not {}",
                                        kPlaces[i], kPlaces[i].size(), inQuotes(word)));
      }
      const int sticker = stickerOf(kPlaces[i], k);
      stickers.colours[sticker] = *colour;
      stickers.offsets[sticker] = offset;
    }
  }
  return assemble(stickers, source);
}

std::string toReid(const Cube& cube) {
  const Stickers stickers = stickersOf(cube);
  std::string text;
  for (const std::string_view place : kPlaces) {
    if (!text.empty()) text += ' ';
    for (std::size_t k = 0; k < place.size(); ++k) text += letterOf(stickers[stickerOf(place, k)]);
  }
  return text;
}

}  // namespace cubestar

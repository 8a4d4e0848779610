#include "common/notation/reid.hpp"

#include <fmt/format.h>

#include <vector>

#include "common/notation/characters.hpp"
#include "common/notation/forms.hpp"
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
  const std::vector<std::string_view> words = wordsOf(text);
  if (words.size() != kPlaces.size()) {
    source.fail(skipSpaces(text),
                fmt::format("Reid's notation has 12 edges and 8 corners, but {} has {} pieces; if "
                            "these are moves, use --input-format moves",
                            inQuotes(trimmed(text)), words.size()));
  }

  Stickers stickers = stickersOf(Cube());
  Symbols symbols;
  for (std::size_t i = 0; i < kPlaces.size(); ++i) {
    const std::string_view word = words[i];
    for (std::size_t k = 0; k < kPlaces[i].size(); ++k) {
      const std::optional<Face> colour = faceNamed(toUpper(characterAt(word, k).code));
      if (!colour || word.size() != kPlaces[i].size()) {
        source.fail(word, fmt::format("the piece at {} needs {} of the letters URFDLB, not {}",
                                      kPlaces[i], kPlaces[i].size(), inQuotes(word)));
      }
      const int sticker = stickerOf(kPlaces[i], k);
      stickers[sticker] = *colour;
      symbols[sticker] = word.substr(k, 1);
    }
  }
  if (const std::optional<Cube> cube = assemble(stickers)) return *cube;
  refuseStickers(stickers, symbols, source);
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

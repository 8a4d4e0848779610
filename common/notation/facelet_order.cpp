// The orders in which other programs write facelets.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "common/notation/characters.hpp"
#include "common/notation/facelets.hpp"

namespace cubestar {

FaceletOrder::FaceletOrder(std::string_view name) {
  int place = 0;
  const auto append = [&](int sticker) {
    shifts_[place] = static_cast<std::int8_t>(sticker - place);
    ++place;
  };
  const std::string lower = lowerCase(trimmed(name));
  if (lower == "rows") {
    for (int cell = 0; cell < kNetRows * kNetColumns; ++cell) {
      if (const auto sticker = stickerInNet(cell / kNetColumns, cell % kNetColumns))
        append(*sticker);
    }
    return;
  }
  // DeepCubeA goes through each face column by column, and up each column.
  const bool byColumns = lower == "deepcubea";
  if (!byColumns && !std::ranges::is_permutation(lower, std::string_view("urfdlb"))) {
    throw InputError(
        inQuotes(name) +
        " is no order of facelets: give the six face letters, as in ULFRBD, or rows or deepcubea");
  }
  for (const char letter : byColumns ? "udlrbf" : lower) {
    const int first = kStickersPerFace * indexOf(*faceNamed(toUpper(letter)));
    for (int i = 0; i < kStickersPerFace; ++i)
      append(first + (byColumns ? 6 - i % 3 * 3 + i / 3 : i));
  }
}

Cube cubeOfColours(std::span<const std::uint8_t, 54> colours, const FaceletOrder& order) {
  Colours sorted{};
  for (int i = 0; i < kStickerCount; ++i) sorted[order[i]] = colours[i];
  if (const std::optional<Cube> cube = wholeCubeOf(sorted)) return *cube;

  std::uint64_t numbers = 0;
  for (std::uint8_t& colour : sorted) {
    numbers |= std::uint64_t{1} << std::min<int>(colour, kStickerCount);
    colour /= kStickersPerFace;
  }
  const bool eachNumberOnce = numbers == (std::uint64_t{1} << kStickerCount) - 1;
  if (const auto cube = eachNumberOnce ? wholeCubeOf(sorted) : std::nullopt) return *cube;
  // The reader of text says what is wrong.
  return readCube(fmt::format("{}", fmt::join(colours, " ")), {InputFormat::Facelets, order});
}

}  // namespace cubestar

// The code of each place within a key of the joint database, looked up by its half of a byte of
// `Colours`. The codes are chosen so that exchanging the two side colours flips one bit of each.
//
//     bit    5 4        3           2 1                      0
//            twist      handedness  where the U/D colour is  which side colour comes first
//            '-- a corner --'       '------------------ an edge -------------------'
#pragma once

#include <array>
#include <cstdint>

namespace cubestar {

inline constexpr std::uint8_t kEdgeColourSwap = 1;
inline constexpr std::uint8_t kCornerColourSwap = 8;

constexpr std::array<std::uint8_t, 16> edgeCodes(bool flipped) {
  std::array<std::uint8_t, 16> codes{};
  for (int lacking = 0; lacking < 3; ++lacking) {
    for (int flip = 0; flip < 3; ++flip) {
      const int order = (flip + (flipped ? 1 : 0)) % 2;
      // An edge that lacks the U/D colour has both side colours; the others have one.
      codes[4 * lacking + flip] =
          static_cast<std::uint8_t>(lacking == 0 ? 4 + order : 2 * order + (2 - lacking));
    }
  }
  return codes;
}

constexpr std::array<std::uint8_t, 16> cornerCodes(bool mirrored) {
  std::array<std::uint8_t, 16> codes{};
  for (int half = 0; half < 16; ++half) {
    const int twist = half % 8 * (mirrored ? 2 : 1) % 3;
    const int handedness = (half / 8 + (mirrored ? 1 : 0)) % 2;
    codes[half] = static_cast<std::uint8_t>(twist << 4 | handedness << 3);
  }
  return codes;
}

alignas(16) inline constexpr auto kEdgeCodes = edgeCodes(false);
alignas(16) inline constexpr auto kFlippedEdgeCodes = edgeCodes(true);
alignas(16) inline constexpr auto kCornerCodes = cornerCodes(false);
alignas(16) inline constexpr auto kMirroredCornerCodes = cornerCodes(true);

}  // namespace cubestar

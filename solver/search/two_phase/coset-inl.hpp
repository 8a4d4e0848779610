// The finder's arithmetic on cubes, in a few vector instructions each.
#if defined(CUBESTAR_COSET_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CUBESTAR_COSET_INL
#undef CUBESTAR_COSET_INL
#else
#define CUBESTAR_COSET_INL
#endif

#include <cstring>

#include "common/simd/vectors-inl.hpp"
#include "solver/search/two_phase/tables.hpp"

HWY_BEFORE_NAMESPACE();
namespace cubestar::HWY_NAMESPACE {

/// A bit for each byte of the cube: whether it has `bit` set.
HWY_INLINE std::uint32_t placesWith(std::uint8_t bit, const Cube& cube) {
  const hn::CappedTag<std::uint8_t, sizeof(Cube)> rows;
  std::uint32_t places = 0;
  for (std::size_t i = 0; i < sizeof(Cube); i += hn::Lanes(rows)) {
    std::array<std::uint8_t, 8> bytes{};
    hn::StoreMaskBits(rows, hn::TestBit(hn::LoadU(rows, &cube.cubies[i]), hn::Set(rows, bit)),
                      bytes.data());
    std::uint32_t bits = 0;
    std::memcpy(&bits, bytes.data(), hn::MaxLanes(rows) / 8);
    places |= bits << i;
  }
  return places;
}

HWY_INLINE two_phase::Coset cosetOf(const Cube& cube) {
  using two_phase::Coset;
  constexpr std::uint32_t kEdges = (1U << Coset::kEdgeBits) - 1;
  constexpr std::uint32_t kCorners = (1U << Coset::kCornerBits) - 1;
  const std::uint32_t ones = placesWith(packCubie({0, 1}), cube);
  const std::uint32_t twos = placesWith(packCubie({0, 2}), cube);
  const std::uint32_t slice = placesWith(packCubie({8, 0}), cube);  // The edges from 8 to 11.
  return {(ones >> kCornerRow & kCorners) | (twos >> kCornerRow & kCorners) << Coset::kCornerBits,
          ones & kEdges, slice & kEdges};
}

HWY_INLINE Cube productOf(const Cube& first, const Cube& second) {
  Cube product;
  multiply(first, second, product);
  return product;
}

/// The image of a member of H.
HWY_INLINE Cube renamed(const Cube& cube, const two_phase::CornerOrders::Renaming& renaming) {
  return productOf(productOf(renaming.before, cube), renaming.after);
}

}  // namespace cubestar::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

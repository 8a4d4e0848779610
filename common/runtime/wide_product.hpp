// The 128-bit product of two 64-bit numbers.
#pragma once

#include <cstdint>

namespace cubestar {

struct WideProduct {
  std::uint64_t high;
  std::uint64_t low;
};

constexpr WideProduct wideProduct(std::uint64_t a, std::uint64_t b) {
#ifdef __wasm__
  // WebAssembly has no such instruction, and the compiler's stand-in is a call that takes as long
  // as the rest of a probe. This is long multiplication with digits of 32 bits.
  constexpr std::uint64_t kDigit = 0xffffffff;
  const std::uint64_t first = (a >> 32) * (b & kDigit) + ((a & kDigit) * (b & kDigit) >> 32);
  const std::uint64_t second = (a & kDigit) * (b >> 32) + (first & kDigit);
  return {(a >> 32) * (b >> 32) + (first >> 32) + (second >> 32), a * b};
#else
  __extension__ using Wide = unsigned __int128;
  const Wide product = Wide{a} * b;
  return {static_cast<std::uint64_t>(product >> 64), static_cast<std::uint64_t>(product)};
#endif
}

// The bytes of the databases rest on this being the same on every machine.
static_assert(wideProduct(0xfedcba9876543210, 0x9e3779b97f4a7c15).high == 0x9d8375c53037f2ff);

}  // namespace cubestar

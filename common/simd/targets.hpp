// Sets Highway up. Include this before any of its headers.
//
// A file of vector code names itself in HWY_TARGET_INCLUDE and includes hwy/foreach_target.h, which
// compiles it once for each instruction set, each time in a namespace of its own. Headers that
// take part in that end in -inl.hpp.
#pragma once

// Highway distrusts its portable vectors before GCC 12.3, for a fault in high multiplication,
// which is not used here. The tests compare the portable path with the others.
#define HWY_BROKEN_EMU128 0
#ifdef __wasm__
#define HWY_COMPILE_ONLY_STATIC  // WebAssembly has one instruction set, whatever the processor.
#else
#define HWY_COMPILE_ALL_ATTAINABLE
#endif
#define HWY_DISABLED_TARGETS \
  (HWY_SSE4 | HWY_AVX3_DL | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)

#include <hwy/detect_targets.h>

#include <array>

/// The copy of `function` that was compiled for an InstructionSet.
#ifdef __wasm__
#define CUBESTAR_COMPILED_FOR(set, function) (static_cast<void>(set), &N_WASM::function)
#else
#define CUBESTAR_COMPILED_FOR(set, function)                                      \
  std::array<decltype(&N_EMU128::function), 5>{                                   \
      &N_EMU128::function, HWY_CHOOSE_SSSE3(function), HWY_CHOOSE_AVX2(function), \
      HWY_CHOOSE_AVX3(function), HWY_CHOOSE_NEON(function)}[static_cast<int>(set)]
#endif

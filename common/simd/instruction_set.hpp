// The instruction sets that the vector code is compiled for, and the choice between them.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace cubestar {

enum class InstructionSet : std::uint8_t { Portable, Ssse3, Avx2, Avx512, Neon };

std::string_view nameOf(InstructionSet set);

/// Those that this processor has, from the slowest to the fastest.
std::vector<InstructionSet> availableInstructionSets();

/// The one named by $CUBESTAR_ISA, else the fastest. Throws InputError if it is not available.
InstructionSet chosenInstructionSet();

}  // namespace cubestar

#include "common/simd/instruction_set.hpp"

#include <array>
#include <cstdlib>
#include <string>

#include "common/simd/targets.hpp"
#include "cubestar/types.hpp"

namespace cubestar {

std::string_view nameOf(InstructionSet set) {
  return std::array{"portable", "ssse3", "avx2", "avx512", "neon"}[static_cast<int>(set)];
}

// The compiler's own test is used because merely loading Highway's shared library takes
// milliseconds, which is longer than a short solve.
std::vector<InstructionSet> availableInstructionSets() {
  std::vector sets = {InstructionSet::Portable};
#if HWY_ARCH_X86
  if (!__builtin_cpu_supports("ssse3")) return sets;
  sets.push_back(InstructionSet::Ssse3);
  if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi2") ||
      !__builtin_cpu_supports("fma")) {
    return sets;
  }
  sets.push_back(InstructionSet::Avx2);
  if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
      __builtin_cpu_supports("avx512vl")) {
    sets.push_back(InstructionSet::Avx512);
  }
#elif (HWY_TARGETS & HWY_NEON) != 0
  sets.push_back(InstructionSet::Neon);
#endif
  return sets;
}

InstructionSet chosenInstructionSet() {
  const std::vector<InstructionSet> sets = availableInstructionSets();
  const char* const variable = std::getenv("CUBESTAR_ISA");
  const std::string wanted = variable == nullptr ? "" : variable;
  if (wanted.empty()) return sets.back();
  std::string names;
  for (const InstructionSet set : sets) {
    if (nameOf(set) == wanted) return set;
    names.append(" ").append(nameOf(set));
  }
  throw InputError(std::string("CUBESTAR_ISA is '") + wanted +
                   "', but this processor has:" + names);
}

}  // namespace cubestar

// Fills the joint database.
#pragma once

#include "common/simd/instruction_set.hpp"
#include "pdb_gen/generate.hpp"

namespace cubestar {

void generateJoint(const Layout& layout, std::span<std::byte> data, unsigned threads,
                   InstructionSet set, const GeneratorProgress& progress = {});

}  // namespace cubestar

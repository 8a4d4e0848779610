// Finds the slip that made a typed cube impossible.
#pragma once

#include <string>
#include <vector>

#include "common/notation/facelets.hpp"

namespace cubestar {

/// The slips that each explain why the symbols are no legal cube, if there are three at most.
std::vector<Correction> correctionsOf(const Symbols& symbols);

/// What a message adds about an impossible cube: "; " and each thing to try, or nothing. `order`
/// is that in which the symbols were written, unless they were a net.
std::string adviceOn(const Symbols& symbols, const std::optional<FaceletOrder>& order);

}  // namespace cubestar

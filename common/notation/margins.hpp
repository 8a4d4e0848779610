// What people and programs write round a cube:
//
//     4. 11.52[lucky]   R U' F2   (3f*)   @2026-03-01 10:15:00   // a comment
//     number, time      the cube  length  date
#pragma once

#include "common/notation/source.hpp"

namespace cubestar {

/// The digits with which a line of a numbered list starts, or nothing.
std::string_view numberingOf(std::string_view line);

/// Blanks all but the cube. What does not fit a known form is left, for the parsers to refuse.
void blankMargins(Source& source);

}  // namespace cubestar

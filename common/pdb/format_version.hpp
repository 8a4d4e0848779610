// The version of stored databases, in files and in a browser's storage alike.
#pragma once

#include <cstdint>

namespace cubestar {

/// Raise it whenever the files' header, or the bytes generated under any name, change.
inline constexpr std::uint32_t kFormatVersion = 2;

}  // namespace cubestar

// Which databases make a set, and how large each is. Nothing here touches a file.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "cubestar/types.hpp"

namespace cubestar {

enum class Kind : std::uint8_t { Corners, Edges, Joint };

constexpr std::string_view nameOf(Kind kind) {
  return std::array{"corners", "edges", "joint"}[static_cast<int>(kind)];
}

/// All that fixes a database's bytes, given the format version.
struct Layout {
  Kind kind;
  Metric metric;
  std::uint64_t bytes;  ///< Of the data, without the file's header.

  friend bool operator==(const Layout&, const Layout&) = default;
};

/// Corners, edges, joint. Sets of one metric differ only in the last.
using SetLayout = std::array<Layout, 3>;

/// The data of a file start here, so that they can be mapped with huge pages.
inline constexpr std::uint64_t kHugePageBytes = std::uint64_t{2} << 20;
inline constexpr std::uint64_t kLeastMemory = 32'000'000;
inline constexpr std::uint64_t kGreatestMemory = 64'000'000'000;
inline constexpr std::uint64_t kDefaultMemory = 4'000'000'000;

/// The best set whose three images, headers included, take at most `memory` bytes.
/// Throws InputError unless `memory` is from kLeastMemory to kGreatestMemory.
SetLayout planSet(Metric metric, std::uint64_t memory);

}  // namespace cubestar

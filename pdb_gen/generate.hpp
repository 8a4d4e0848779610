// Fills a database of any kind, and looks into one. Nothing here touches a file.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "common/pdb/layout.hpp"

namespace cubestar {

/// Told the share of the work that is done, from 0 to 1, by one thread at a time. What it throws
/// ends the work.
using GeneratorProgress = std::function<void(double)>;

/// `data` is `layout.bytes` zeros, aligned to 8 bytes at least. The bytes generated depend on
/// neither the threads nor the instruction set. It needs under 100 MB besides.
void generate(const Layout& layout, std::span<std::byte> data, unsigned threads,
              const GeneratorProgress& progress = {});

/// The greatest distance that a joint database tells apart; 0 for the others, which are complete.
int depthOf(const Layout& layout, std::span<const std::byte> data);

/// The share of all positions that get each lower bound, from 0 up: exact for the corners and the
/// edges, and from a fixed sample for the joint database.
std::vector<double> boundDistribution(const Layout& layout, std::span<const std::byte> data);

/// Looks up `samples` seeded random scrambles; counts those whose bound exceeds their length.
std::uint64_t countInadmissible(const Layout& layout, std::span<const std::byte> data,
                                std::uint64_t samples);

}  // namespace cubestar

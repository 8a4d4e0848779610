#include "common/pdb/layout.hpp"

#include <fmt/format.h>

#include "common/pdb/corner_database.hpp"
#include "common/pdb/edge_database.hpp"

namespace cubestar {
namespace {

/// All of a set but the joint database's data.
constexpr std::uint64_t kFixedBytes =
    3 * kHugePageBytes + CornerDatabase::kBytes + EdgeDatabase::kBytes;

static_assert(kLeastMemory > kFixedBytes + kHugePageBytes);

}  // namespace

SetLayout planSet(Metric metric, std::uint64_t memory) {
  if (memory < kLeastMemory || memory > kGreatestMemory) {
    throw InputError(fmt::format("a set of databases takes from {}M to {}G of memory",
                                 kLeastMemory / 1'000'000, kGreatestMemory / 1'000'000'000));
  }
  const std::uint64_t bytes = (memory - kFixedBytes) / kHugePageBytes * kHugePageBytes;
  return {Layout{Kind::Corners, metric, CornerDatabase::kBytes},
          Layout{Kind::Edges, metric, EdgeDatabase::kBytes}, Layout{Kind::Joint, metric, bytes}};
}

}  // namespace cubestar

#include "tests/support/distance_tables.hpp"

#include <map>
#include <mutex>
#include <utility>
#include <vector>

#include "pdb_gen/distance_table.hpp"

namespace cubestar {

std::span<const std::byte> distanceTable(Kind kind, Metric metric) {
  static std::mutex mutex;
  static std::map<std::pair<Kind, Metric>, std::vector<std::byte>> tables;
  const std::lock_guard lock(mutex);
  std::vector<std::byte>& data = tables[{kind, metric}];
  if (data.empty()) {
    data.resize(kind == Kind::Corners ? CornerDatabase::kBytes : EdgeDatabase::kBytes);
    generateDistances(kind, metric, data, 3);
  }
  return data;
}

}  // namespace cubestar

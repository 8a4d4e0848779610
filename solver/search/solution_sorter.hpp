// Sorts any number of solutions in a few megabytes of memory: when those are full they go to
// scratch as one sorted run, and at the end the runs are merged.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "common/pdb/table.hpp"
#include "cubestar/types.hpp"

namespace cubestar {

/// Solutions go by their paid moves. Of those that differ only in free moves, one is kept.
class SolutionSorter {
 public:
  static constexpr std::size_t kUsualRoom = 4 << 20;

  /// Only the least `wanted` solutions matter.
  SolutionSorter(Storage& storage, std::uint64_t wanted, std::size_t room = kUsualRoom)
      : storage_(storage), wanted_(wanted), room_(room) {}

  void add(const Moves& solution);
  [[nodiscard]] bool empty() const { return held_.empty() && runEnds_.empty(); }
  /// Passes them on in order, until `take` says no.
  void drain(const std::function<bool(const Moves&)>& take);

 private:
  void sortHeld();
  void spillHeld();

  Storage& storage_;
  std::uint64_t wanted_;
  std::size_t room_;
  std::string held_;  // Records, each ending in a zero.
  std::unique_ptr<Scratch> scratch_;
  std::vector<std::uint64_t> runEnds_;
};

}  // namespace cubestar

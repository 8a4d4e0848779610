// The finder's tables for each set of costs: small ones at once, and large ones once they pay.
#pragma once

#include <atomic>
#include <map>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#include "common/pdb/table.hpp"
#include "solver/search/two_phase/tables.hpp"

namespace cubestar::two_phase {

/// A way to hold the cube, so that another of its axes is the one about which H turns.
struct Frame {
  Symmetry symmetry;
  std::shared_ptr<const PhaseTables> tables;  ///< For the costs as they are then.
};

using Frames = std::vector<Frame>;

/// Whether these moves solve every cube, as far as counting the faces can tell.
bool canSolveEveryCube(const Costs& costs);

/// Any number of threads may use it at once.
class FinderTables {
 public:
  /// The storage must outlive it.
  explicit FinderTables(Storage& storage, bool waitsForLarge = false, bool buildsUnasked = true)
      : storage_(storage), waitsForLarge_(waitsForLarge), buildsUnasked_(buildsUnasked) {}

  /// The best tables that are ready. The first call opens large ones, if the storage has kept
  /// them, and otherwise builds small ones. No later call waits.
  std::shared_ptr<const Frames> framesFor(const Costs& costs);
  /// Once the searches have taken a fair share of what large tables would, this starts to build
  /// them on a thread of their own, with `buildsUnasked` and if the budget allows.
  void noteSearch(const Costs& costs, double seconds);
  /// With `waitsForLarge`, this builds and keeps the large tables before it returns, if the budget
  /// allows and `stop` does not end it.
  void prepare(const Costs& costs, const std::stop_token& stop);

 private:
  struct Entry {
    std::shared_ptr<const Frames> frames;
    Frames large;  // Laid out, but perhaps without bytes. Empty once it is built or being built.
    double secondsSearched = 0;
    std::jthread builder;
  };

  Entry& entryFor(const Costs& costs);
  void buildLarge(Entry& entry, const Frames& large, const std::stop_token& stop);

  Storage& storage_;
  const bool waitsForLarge_;
  const bool buildsUnasked_;
  std::mutex preparing_;
  std::mutex mutex_;  // For the two below.
  std::uint64_t bytesPromised_ = 0;
  std::map<Costs, Entry> entries_;  // Last, so that the builders end before the rest goes.
};

}  // namespace cubestar::two_phase

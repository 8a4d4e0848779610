// Sorts any number of solutions in bounded memory. It keeps the least few that come after those
// already given out; if that leaves some over, the search is run again for the next few.
#pragma once

#include <cstddef>
#include <optional>
#include <set>

#include "cubestar/types.hpp"

namespace cubestar {

class SolutionWindow {
 public:
  SolutionWindow(std::size_t capacity, std::optional<Moves> after)
      : capacity_(capacity), after_(std::move(after)) {}

  void offer(const Moves& solution) {
    if (after_ && solution <= *after_) return;
    kept_.insert(solution);
    if (kept_.size() > capacity_) {
      kept_.erase(std::prev(kept_.end()));
      overflowed_ = true;
    }
  }

  [[nodiscard]] const std::set<Moves>& solutions() const { return kept_; }
  [[nodiscard]] bool overflowed() const { return overflowed_; }

 private:
  std::size_t capacity_;
  std::optional<Moves> after_;
  std::set<Moves> kept_;
  bool overflowed_ = false;
};

}  // namespace cubestar

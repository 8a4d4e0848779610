// A solver that is opened when it is first used, even in the middle of a batch.
#pragma once

#include <atomic>
#include <future>

#include "cubestar/cubestar.hpp"

namespace cubestar::cli {

/// Any thread may call it. It is opened once, and a failure to open is thrown to every caller.
class SolverOnDemand {
 public:
  explicit SolverOnDemand(const SolverOptions& options);

  void open() const { first_.get(); }

  /// Calls `search` with the solver. If a lazy one turns out to lack its databases, they are
  /// offered as at the start of a plain run, and `search` is called again.
  template <typename Search>
  auto run(const Search& search) {
    try {
      if (!lackedDatabases_) return search(first_.get());
    } catch (const MissingDatabaseError&) {
      lackedDatabases_ = true;
    }
    return search(withDatabases_.get());
  }

 private:
  std::shared_future<Solver> first_;
  std::shared_future<Solver> withDatabases_;
  std::atomic<bool> lackedDatabases_ = false;
};

}  // namespace cubestar::cli

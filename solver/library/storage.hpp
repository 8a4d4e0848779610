// The searches' tables, from this machine's folders and memory.
#pragma once

#include <cstdint>
#include <memory>

#include "common/pdb/table.hpp"
#include "cubestar/cubestar.hpp"

namespace cubestar {

/// What `bench` and a cluster want to know besides. Both calls open the databases.
class HostStorage : public Storage {
 public:
  /// The `--memory` that builds the set in use.
  virtual std::uint64_t setMemory() = 0;
  /// How much of the joint database, as far as it has been read, lies in huge pages, from 0 to 1.
  virtual double hugePageShare() = 0;
};

/// It looks at no file until it is asked for something.
std::shared_ptr<HostStorage> openStorage(const SolverOptions& options);

}  // namespace cubestar

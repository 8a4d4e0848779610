// This process's place in the job.
#pragma once

#include <string>
#include <string_view>

namespace cubestar::mpi {

inline constexpr std::string_view kProgramName = "cubestar-mpi";

/// Whether a launcher has made this process a rank other than 0. It does not start MPI.
bool isLaterRank();

/// MPI, from its start to its end. A failure of MPI itself aborts the job. Make it before the
/// threads that search, because it decides which cores they may use.
struct World {
  World();
  World(const World&) = delete;
  World& operator=(const World&) = delete;
  ~World();

  int rank = 0;
  int size = 1;
  std::string host;
  unsigned cores = 1;  ///< This rank's share, where several may use the same ones.
};

/// Prints the message, and ends every rank at once with the exit code of a failure.
[[noreturn]] void abortJob(const std::string& message);

}  // namespace cubestar::mpi

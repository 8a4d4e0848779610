#include "solver/mpi/world.hpp"

#include <mpi.h>
#include <sched.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <string_view>

#include "common/cli/program.hpp"
#include "common/system/resources.hpp"
#include "solver/mpi/binding.hpp"

namespace cubestar::mpi {
namespace {

/// Only the ranks on mpirun's own machine can see its command line, so they tell the others.
void undoDefaultBinding() {
  int chosen = userChoseBinding() ? 1 : 0;
  MPI_Allreduce(MPI_IN_PLACE, &chosen, 1, MPI_INT, MPI_MAX, MPI_COMM_WORLD);
  if (chosen == 0) takeCoresOfLauncher();
}

int firstCore() {
  std::array<cpu_set_t, 8> mask{};  // One set holds only 1,024 cores.
  if (sched_getaffinity(0, sizeof mask, mask.data()) != 0) return 0;
  int core = 0;
  while (!CPU_ISSET_S(core, sizeof mask, mask.data())) ++core;
  return core;
}

/// Ranks on one machine whose cores begin with the same one divide those cores among them.
unsigned shareOfCores() {
  MPI_Comm machine = MPI_COMM_NULL;
  MPI_Comm sharers = MPI_COMM_NULL;
  MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &machine);
  MPI_Comm_split(machine, firstCore(), 0, &sharers);
  int count = 1;
  int place = 0;
  MPI_Comm_size(sharers, &count);
  MPI_Comm_rank(sharers, &place);
  MPI_Comm_free(&sharers);
  MPI_Comm_free(&machine);
  return std::max(1U, (usableCores() + count - 1 - place) / count);
}

}  // namespace

bool isLaterRank() {
  return std::ranges::any_of(std::array{"PMIX_RANK", "PMI_RANK"}, [](const char* variable) {
    const char* rank = std::getenv(variable);
    return rank != nullptr && std::string_view(rank) != "0";
  });
}

World::World() {
  int threading = MPI_THREAD_SINGLE;
  MPI_Init_thread(nullptr, nullptr, MPI_THREAD_SERIALIZED, &threading);
  if (threading < MPI_THREAD_SERIALIZED) abortJob("this MPI library was built without threads");
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &size);
  std::array<char, MPI_MAX_PROCESSOR_NAME> name{};
  int length = 0;
  MPI_Get_processor_name(name.data(), &length);
  host.assign(name.data(), length);
  undoDefaultBinding();
  cores = shareOfCores();
}

World::~World() { MPI_Finalize(); }

void abortJob(const std::string& message) {
  cli::printMessage(kProgramName, message);
  MPI_Abort(MPI_COMM_WORLD, static_cast<int>(cli::ExitCode::Failure));
  std::abort();
}

}  // namespace cubestar::mpi

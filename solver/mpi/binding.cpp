#include "solver/mpi/binding.hpp"

#include <fmt/format.h>
#include <sched.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <cstdlib>
#include <optional>
#include <sstream>
#include <string>

#include "common/system/environment.hpp"
#include "common/system/fields.hpp"
#include "common/system/file.hpp"

namespace cubestar::mpi {
namespace {

std::string readOfProcess(pid_t process, std::string_view file) {
  return readSmallFile(fmt::format("/proc/{}/{}", process, file)).value_or("");
}

pid_t parentOf(pid_t process) {
  return static_cast<pid_t>(numberAfter(readOfProcess(process, "status"), "PPid:").value_or(0));
}

/// mpirun, or its daemon on this machine. A script of the user's may stand in between.
std::optional<pid_t> findLauncher() {
  // Open MPI 4 sets the first of these, and Open MPI 5 the second.
  if (environmentVariable("OMPI_MCA_orte_bound_at_launch").empty() &&
      environmentVariable("PRTE_LAUNCHED").empty()) {
    return std::nullopt;
  }
  for (pid_t process = getppid(); process > 0; process = parentOf(process)) {
    const std::string name = readOfProcess(process, "comm");
    for (const char* start : {"mpirun", "mpiexec", "orte", "prte"}) {
      if (name.starts_with(start)) return process;
    }
  }
  return getppid();
}

/// `setting` is a word of the launcher's command line, or one of its parameters with the value.
bool asksForBinding(std::string setting) {
  std::ranges::transform(setting, setting.begin(), [](unsigned char letter) {
    return letter == '_' ? '-' : std::tolower(letter);
  });
  constexpr std::array kSigns = {"-bind-to", "-binding-policy", "-cpu-set",  "-cpu-list",
                                 ":pe=",     "pe-list=",        "-rankfile", "rankfile:"};
  return std::ranges::any_of(
      kSigns, [&](const char* sign) { return setting.find(sign) != std::string::npos; });
}

}  // namespace

bool userChoseBinding() {
  // Open MPI 4 passes its options on in the environment. Open MPI 5 keeps them to itself.
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string setting = *entry;
    const bool isParameter = setting.starts_with("OMPI_MCA_") || setting.starts_with("PRTE_MCA_");
    if (isParameter && asksForBinding(setting)) return true;
  }
  const std::optional<pid_t> launcher = findLauncher();
  std::istringstream words(launcher ? readOfProcess(*launcher, "cmdline") : "");
  for (std::string word; std::getline(words, word, '\0');) {
    if (asksForBinding(word)) return true;
  }
  return false;
}

void takeCoresOfLauncher() {
  std::array<cpu_set_t, 8> cores{};  // One set holds only 1,024 cores.
  const std::optional<pid_t> launcher = findLauncher();
  if (launcher && sched_getaffinity(*launcher, sizeof cores, cores.data()) == 0) {
    sched_setaffinity(0, sizeof cores, cores.data());
  }
}

}  // namespace cubestar::mpi

#include "solver/cli/open_solver.hpp"

#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cctype>
#include <csignal>
#include <string>
#include <vector>

#include "common/cli/program.hpp"
#include "common/cube/move.hpp"
#include "common/store/budget.hpp"
#include "common/system/file.hpp"
#include "common/system/size.hpp"
#include "solver/cli/options.hpp"

namespace cubestar::cli {
namespace {

constexpr const char* kGenerator = "cubestar-pdb";

/// The one beside this program is of the same release, so it comes before any on $PATH.
std::string findGenerator() {
  std::error_code error;
  const auto beside = std::filesystem::read_symlink("/proc/self/exe", error).parent_path();
  const std::string path = beside / kGenerator;
  return !error && access(path.c_str(), X_OK) == 0 ? path : kGenerator;
}

void runGenerator(const SetName& set, unsigned threads) {
  std::vector<std::string> words = {findGenerator(),
                                    "build",
                                    "--pdb-dir=" + set.directory().string(),
                                    "--metric=" + std::string(nameOf(set.metric())),
                                    "--memory=" + sizeArgument(set.memory()),
                                    "--threads=" + std::to_string(threads)};
  std::vector<char*> argv(words.size() + 1);
  std::transform(words.begin(), words.end(), argv.begin(), [](auto& word) { return word.data(); });

  // Standard output is for results, and Ctrl-C, which this process blocks, must reach the child.
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO);
  sigset_t none;
  sigemptyset(&none);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigmask(&attributes, &none);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
  pid_t child = 0;
  const int error = posix_spawnp(&child, argv[0], &actions, &attributes, argv.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throwSystemError("run", words[0], error);

  int status = 0;
  if (waitpid(child, &status, 0) != child || status != 0) {
    throw SystemError("the databases were not built");
  }
}

/// Reads a byte at a time, because the cubes may follow on the same terminal.
bool answersYes() {
  std::string answer;
  char byte = 0;
  while (read(STDIN_FILENO, &byte, 1) == 1) {
    if (byte == '\n') return answer.empty() || answer == "y" || answer == "yes";
    if (std::isspace(static_cast<unsigned char>(byte)) == 0) {
      answer += static_cast<char>(std::tolower(static_cast<unsigned char>(byte)));
    }
  }
  fmt::print(stderr, "\n");
  return false;
}

}  // namespace

Solver openSolver(SolverOptions options) {
  options.onNotice = [](std::string_view notice) { printMessage(kProgramName, notice); };
  try {
    return Solver(options);
  } catch (const MissingDatabaseError&) {
    if (isatty(STDIN_FILENO) == 0 || isatty(STDERR_FILENO) == 0) throw;
    const SetName set(options.directory, options.metric,
                      options.memory == 0
                          ? defaultMemory(options.directory, options.metric)
                          : std::clamp(options.memory, kLeastMemory, kGreatestMemory));
    if (options.memory != 0 && set.memory() > options.memory) throw;
    fmt::print(stderr,
               "cubestar needs its {} databases, which are built once.\n"
               "They take up to {} of disk space in {}\n"
               "Build them now? [Y/n] ",
               nameOf(set.metric()), formatSize(diskNeed(set)), set.directory().string());
    if (!answersYes()) throw;
    runGenerator(set, options.threads);
  }
  return Solver(options);
}

}  // namespace cubestar::cli

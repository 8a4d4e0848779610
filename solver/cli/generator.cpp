#include "solver/cli/generator.hpp"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <string>
#include <vector>

#include "common/cube/move.hpp"
#include "common/system/file.hpp"
#include "common/system/size.hpp"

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

}  // namespace

void runGenerator(const SolverOptions& options) {
  std::vector<std::string> words = {
      findGenerator(), "build", "--pdb-dir=" + options.directory.string(),
      "--metric=" + toString(options.metric), "--threads=" + std::to_string(options.threads)};
  if (options.memory != 0) words.push_back("--memory=" + sizeArgument(options.memory));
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

}  // namespace cubestar::cli

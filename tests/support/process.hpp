// Runs the real programs.
#pragma once

#include <sys/resource.h>
#include <sys/types.h>

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "common/system/file.hpp"

namespace cubestar {

/// The paths of this build's `cubestar` and `cubestar-pdb`.
std::string solverProgram();
std::string generatorProgram();

/// A program, by path or from $PATH, and its arguments.
using CommandLine = std::vector<std::string>;

struct ProcessOptions {
  std::string input;  ///< Fed to standard input, however long it is.
  /// Added to the tests' own, from which $CUBESTAR_PDB_DIR, $CUBESTAR_BUILD and $NO_COLOR are
  /// removed, and in which $XDG_DATA_HOME and $XDG_CACHE_HOME lead nowhere.
  std::map<std::string, std::string> environment;
  std::map<int, rlim_t> limits;      ///< As in {{RLIMIT_FSIZE, 1000}}.
  std::filesystem::path outputFile;  ///< Standard output goes there, as to /dev/full.
  bool terminal = false;      ///< All three streams are one 80-column terminal, read as `out`.
  bool unprivileged = false;  ///< Permissions bind the program, even if the tests run as root.
};

struct ProcessResult {
  int exitCode = 0;  ///< 128 and the signal's number, if one ended it.
  std::string out;
  std::string err;
  int signal = 0;  ///< The one that ended it, if any did.
};

/// A running program, killed at the end of the scope. A wait that takes five minutes throws.
class Process {
 public:
  explicit Process(const CommandLine& command, const ProcessOptions& options = {});
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  [[nodiscard]] pid_t id() const { return id_; }
  void write(std::string_view text);
  /// The next line of standard output, without its line end. Throws if there is none.
  std::string readLine();
  /// Standard output from the last read up to the end of `text`. Throws if it never comes.
  std::string readUntil(std::string_view text);
  /// Waits until standard error holds `text`. Throws if it never comes.
  void awaitError(std::string_view text);
  /// As `head` does when it has had enough.
  void closeOutput();
  void signal(int number) const;
  /// Ends the input and waits for the exit. The result has all output, also what was read before.
  ProcessResult wait();

 private:
  /// Moves some bytes in or out. False once both outputs have ended.
  bool pump();
  /// Writes as much of the input as the program will take now.
  void send();
  /// Where `text` ends in `stream`, once it has come at or after `start`.
  std::size_t await(const std::string& stream, std::string_view text, std::size_t start);

  pid_t id_ = -1;
  bool terminal_;
  bool inputEnds_ = false;
  File in_;
  File out_;
  File err_;
  std::string unsent_;
  std::size_t sent_ = 0;
  std::size_t read_ = 0;
  ProcessResult result_;
};

ProcessResult runProcess(const CommandLine& command, const ProcessOptions& options = {});

inline bool mentions(const std::string& text, std::string_view part) {
  return text.find(part) != std::string::npos;
}

}  // namespace cubestar

// The real programs, in a folder that others use too or that they may not write in.
#include <doctest/doctest.h>

#include <csignal>
#include <list>

#include "common/pdb/layout.hpp"
#include "common/store/folder_lock.hpp"
#include "tests/support/database_copy.hpp"

namespace cubestar {
namespace {

namespace fs = std::filesystem;

/// Runs `count` copies of a command, which all wait at the folder's lock and then go at once.
/// Returns how many of them said `work`.
int countWorkers(const DatabaseCopy& copy, const CommandLine& command, int count,
                 std::string_view work, std::string_view output) {
  std::list<Process> processes;
  {
    const File lock = lockFolder(copy.path(), {});
    for (int i = 0; i < count; ++i) processes.emplace_back(command).awaitError("waiting");
  }
  int workers = 0;
  for (Process& process : processes) {
    const ProcessResult result = process.wait();
    CHECK(result.exitCode == 0);
    CHECK(result.out == output);
    workers += mentions(result.err, work) ? 1 : 0;
  }
  return workers;
}

void makeReadOnly(const DatabaseCopy& copy) {
  fs::permissions(copy.path(), fs::perms::owner_read | fs::perms::owner_exec);
}

}  // namespace

TEST_CASE("sharing: of eight solvers that find only archives, one unpacks") {
  const DatabaseCopy copy(DatabaseCopy::Files::ArchivesOnly);
  CHECK(countWorkers(copy, copy.solver({"R U F"}), 8, kJointArchive, kAnswer) == 1);
  CHECK(copy.isWholeAndTidy());
}

TEST_CASE("sharing: of two generators one does the work, with the same bytes on three threads") {
  const DatabaseCopy copy;
  fs::remove(copy / kJointImage);
  fs::remove(copy / kJointArchive);
  const CommandLine build = copy.generator({"build", "--memory", "32M", "--threads", "3"});
  CHECK(countWorkers(copy, build, 2, "generating", "") == 1);
  CHECK(copy.isWholeAndTidy());
}

TEST_CASE("sharing: a solver waits for the first set, and not for a second") {
  const DatabaseCopy copy;
  File lock = lockFolder(copy.path(), {});
  CHECK(copy.solve().out == kAnswer);
  CHECK(copy.build().exitCode == 0);

  fs::remove(copy / kJointImage);
  fs::rename(copy / kJointArchive, copy / "aside");
  Process solver(copy.solver({"R U F"}));
  solver.awaitError("waiting");
  fs::rename(copy / "aside", copy / kJointArchive);
  lock = File();
  CHECK(solver.wait().out == kAnswer);
}

TEST_CASE("sharing: packing and rebuilding do not disturb a running solver") {
  const DatabaseCopy copy;
  Process solver(copy.solver({"solve"}));
  solver.write("R U\n");
  CHECK(solver.readLine() == "U' R' (2f*)");
  CHECK(runProcess(copy.generator({"pack"})).exitCode == 0);
  fs::remove(copy / kCornerArchive);
  CHECK(mentions(copy.build().err, "generating corners"));
  solver.write("R U F L D B R U F\n");
  CHECK(mentions(solver.readLine(), "(9f*)"));
  CHECK(solver.wait().exitCode == 0);
}

TEST_CASE("sharing: a killed build or unpacking spoils nothing, and the next run tidies up") {
  const DatabaseCopy copy(DatabaseCopy::Files::ArchivesOnly);
  Process solver(copy.solver({"R U F"}));
  solver.awaitError(kJointArchive);
  solver.signal(SIGKILL);
  solver.wait();
  writeFile(copy / ".cubestar-draft-0123", "as is left where files must have names");
  CHECK(copy.solve().out == kAnswer);
  CHECK(copy.isWholeAndTidy());

  fs::remove(copy / kCornerImage);
  Process builder(copy.generator({"build", "--memory", "250M"}));
  builder.awaitError("unpacking corners");
  builder.signal(SIGKILL);
  CHECK(builder.wait().exitCode == 128 + SIGKILL);
  CHECK(copy.solve().out == kAnswer);
  CHECK(copy.isWholeAndTidy());
}

TEST_CASE("sharing: Ctrl-C ends a solver that is waiting or unpacking, and leaves no litter") {
  const DatabaseCopy copy(DatabaseCopy::Files::ArchivesOnly);
  const auto interruptAt = [&](std::string_view notice) {
    // It has work for days, and so is still running however late the signal comes.
    Process solver(copy.solver({"R U", "--plus", "30", "--output", "/dev/null"}));
    solver.awaitError(notice);
    solver.signal(SIGINT);
    return solver.wait().exitCode;
  };
  {
    const File lock = lockFolder(copy.path(), {});
    CHECK(interruptAt("waiting") == 130);
  }
  CHECK(interruptAt("unpacking") == 130);
  CHECK(copy.solve().out == kAnswer);
  CHECK(copy.isWholeAndTidy());
}

TEST_CASE("sharing: a read-only folder of archives is unpacked into memory") {
  const DatabaseCopy copy(DatabaseCopy::Files::ArchivesOnly);
  const std::set<std::string> names = copy.names();
  makeReadOnly(copy);
  const ProcessResult result = copy.solve({.unprivileged = true});
  CHECK(result.out == kAnswer);
  CHECK(mentions(result.err, "in memory"));
  CHECK(copy.build({.unprivileged = true}).exitCode == 0);

  const ProcessResult other =
      runProcess(copy.generator({"build", "--memory", "64M"}), {.unprivileged = true});
  CHECK(other.exitCode == 3);
  CHECK(mentions(other.err, "Permission denied"));
  CHECK(copy.names() == names);
}

TEST_CASE("sharing: a damaged image in a read-only folder is unpacked into memory") {
  const DatabaseCopy copy;
  copy.flipBit(kJointImage, kHugePageBytes);
  makeReadOnly(copy);
  const ProcessResult result =
      runProcess(copy.solver({"verify", "R U F", "F' U' R'"}), {.unprivileged = true});
  CHECK(result.exitCode == 0);
  CHECK(mentions(result.err, "fail their checksum"));
  CHECK(mentions(result.err, "in memory"));
}

}  // namespace cubestar

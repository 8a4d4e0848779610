// The real programs, short of memory or disk.
#include "common/store/budget.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>
#include <hwy/base.h>

#include "common/system/shell.hpp"
#include "tests/support/database_copy.hpp"
#include "tests/support/test_databases.hpp"

namespace cubestar {
namespace {

/// Runs `command` after the shell commands `setUp`, whose mounts no other process sees.
ProcessResult runInContainer(const std::string& setUp, const CommandLine& command) {
  CommandLine line = {"unshare", "-Urm", "sh", "-ec", setUp + "; exec \"$@\"", "sh"};
  line.insert(line.end(), command.begin(), command.end());
  return runProcess(line);
}

std::string smallDisk(const TemporaryDirectory& folder, std::uint64_t bytes) {
  return fmt::format("mount -t tmpfs -o size={} none {}", bytes,
                     shellQuoted(folder.path().string()));
}

/// A cgroup tree, of both versions, that holds nothing but a limit.
std::string memoryLimit(std::uint64_t bytes) {
  return fmt::format(
      "mount -t tmpfs none /sys/fs/cgroup; cd /sys/fs/cgroup; mkdir memory;"
      "echo {0} >memory.max; echo {0} >memory/memory.limit_in_bytes",
      bytes);
}

constexpr const char* kNoLinks = "mount -t tmpfs none /proc/$$/fd";

/// Skips a test where the system refuses a private mount, and says so.
doctest::skip needsMount(const std::string& setUp, const char* test) {
  bool refused = true;
  try {
    refused = runInContainer(setUp, {"true"}).exitCode != 0;
  } catch (const std::exception&) {  // There is no `unshare`.
  }
  if (refused) fmt::print(stderr, "skipped, for want of a private mount: the test of {}\n", test);
  return doctest::skip(refused);
}

void checkSays(const ProcessResult& result, int exitCode, const std::vector<std::string>& parts) {
  CHECK(result.exitCode == exitCode);
  for (const std::string& part : parts) CHECK_MESSAGE(mentions(result.err, part), result.err);
}

}  // namespace

TEST_CASE("budget: the disk need covers the files that are missing, and no others") {
  const TemporaryDirectory empty;
  std::uint64_t bytes = 0;
  for (const DatabaseFiles& files :
       SetName(testDatabases(), Metric::Htm, kLeastMemory).databases()) {
    bytes += File(files.image).size() + File(files.archive).size();
  }
  CHECK(diskNeed({empty.path(), Metric::Htm, kLeastMemory}) >= bytes);
  CHECK(diskNeed({empty.path(), Metric::Htm, kLeastMemory}) <= 2 * kLeastMemory);
  CHECK(diskNeed({testDatabases(), Metric::Htm, kLeastMemory}) == 0);
}

TEST_CASE("budget: a file-size limit is found before the work starts") {
  const DatabaseCopy copy;
  checkSays(runProcess(copy.generator({"build", "--memory", "1G"}),
                       {.limits = {{RLIMIT_FSIZE, 200'000'000}}}),
            3, {"the 1G set needs", "ulimit -f", "only 200 MB", "--memory 128M"});
  CHECK(copy.isWholeAndTidy());

  std::filesystem::remove(copy / kJointImage);
  const ProcessResult result = copy.solve({.limits = {{RLIMIT_FSIZE, 1'000'000}}});
  checkSays(result, 0, {"ulimit -f", "in memory"});
  CHECK(result.out == kAnswer);
  CHECK_FALSE(isThere(copy / kJointImage));
}

// A sanitizer reserves terabytes of addresses.
TEST_CASE("budget: a set that fits an address limit does so on many threads" *
          doctest::skip(HWY_IS_ASAN || HWY_IS_TSAN)) {
  const DatabaseCopy copy(DatabaseCopy::Files::ArchivesOnly);
  std::filesystem::remove(copy / kJointArchive);
  const auto run = [](const CommandLine& command) {
    return runProcess(command, {.limits = {{RLIMIT_AS, 200'000'000}}});
  };
  checkSays(run(copy.generator({"build", "--memory", "1G"})), 3, {"the 1G set needs", "of memory"});
  checkSays(run(copy.generator({"build", "--memory", "32M", "--threads", "64"})), 0, {"ready"});
  CHECK(copy.isWholeAndTidy());
  checkSays(run(copy.solver({"--threads", "64", "R U F D L B R2 U' F2 D' L2 B' R"})), 0, {});
}

TEST_CASE("budget: a full disk is found before the work starts" *
          needsMount("mount -t tmpfs none /tmp", "a full disk")) {
  const DatabaseCopy copy;
  checkSays(
      runInContainer(smallDisk(copy, 300'000'000), copy.generator({"build", "--memory", "1G"})), 3,
      {"the 1G set needs", "of disk space", "only 300 MB", "--memory 128M"});
  checkSays(runInContainer(smallDisk(copy, 1'000'000), copy.generator({"build"})), 3,
            {"not even the smallest"});

  std::uint64_t archives = 0;
  for (const DatabaseFiles& files : SetName(copy.path(), Metric::Htm, kLeastMemory).databases()) {
    archives += File(files.archive).size();
  }
  const std::string fill =
      fmt::format("{}; cp {}/*.zst {}", smallDisk(copy, archives + 1'000'000),
                  shellQuoted(testDatabases().string()), shellQuoted(copy.path().string()));
  const ProcessResult result = runInContainer(fill, copy.solver({"R U F"}));
  checkSays(result, 0, {"of disk space", "in memory"});
  CHECK(result.out == kAnswer);
}

TEST_CASE("budget: where a file cannot be written without a name, a set is built all the same" *
          needsMount(kNoLinks, "named drafts")) {
  const DatabaseCopy copy(DatabaseCopy::Files::ArchivesOnly);
  std::filesystem::remove(copy / kJointArchive);
  checkSays(runInContainer(kNoLinks, copy.generator({"build", "--memory", "32M"})), 0, {"ready"});
  CHECK(copy.isWholeAndTidy());
}

TEST_CASE("budget: a container's memory limit is found before the work starts" *
          needsMount(memoryLimit(1), "a memory limit")) {
  const DatabaseCopy copy;
  checkSays(runInContainer(memoryLimit(300'000'000), copy.generator({"build", "--memory", "1G"})),
            3, {"the 1G set needs", "of memory", "only 300 MB", "--memory 128M"});

  // A plain build and a plain solve settle for the set that fits.
  const std::string tight = memoryLimit(memoryNeed(kLeastMemory));
  CHECK(runInContainer(tight, copy.generator({"build"})).exitCode == 0);
  CHECK(copy.isWholeAndTidy());
  writeFile(copy / "joint-htm-1G.pdb.zst", "never read");
  checkSays(runInContainer(tight, copy.solver({"R U F"})), 0,
            {"1G set needs", "using the 32M set"});

  const std::string tiny = memoryLimit(20'000'000);
  checkSays(runInContainer(tiny, copy.solver({"R U F"})), 0, {"only 20 MB", "crawl"});
}

TEST_CASE("budget: files on tmpfs count as memory when they are built, and not again in use" *
          needsMount(memoryLimit(1), "tmpfs")) {
  const TemporaryDirectory folder;
  const std::string tmpfs = smallDisk(folder, 4'000'000'000) + "; ";
  checkSays(
      runInContainer(tmpfs + memoryLimit(1'500'000'000),
                     {generatorProgram(), "build", "--memory", "1G", "--pdb-dir", folder.path()}),
      3, {"the 1G set needs 2.1", "of memory", "--memory 500M"});

  const std::string fill = fmt::format("cp {}/*.pdb {}; ", shellQuoted(testDatabases().string()),
                                       shellQuoted(folder.path().string()));
  const ProcessResult result =
      runInContainer(tmpfs + fill + memoryLimit(memoryNeed(0)),
                     {solverProgram(), "R U F", "--pdb-dir", folder.path()});
  CHECK(result.out == kAnswer);
  CHECK(result.err == "");
}

}  // namespace cubestar

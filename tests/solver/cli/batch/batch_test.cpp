#include <doctest/doctest.h>
#include <unistd.h>

#include <csignal>

#include "common/system/environment.hpp"
#include "common/system/fields.hpp"
#include "tests/solver/cli/solving.hpp"
#include "tests/support/temporary_directory.hpp"

namespace cubestar::cli {
namespace {

TEST_CASE("batch: results keep the order of the input on any number of threads") {
  const std::string input = scrambles(3, 14) + scrambles(10'000, 5) + scrambles(3, 14, 2);
  const Lines cubes = linesOf(input);
  for (const char* threads : {"1", "5"}) {
    const Lines lines = linesOf(runCubestar({"--threads", threads}, input).out);
    REQUIRE(lines.size() == cubes.size());
    for (std::size_t i = 0; i < lines.size(); ++i) {
      REQUIRE(readCube(lines[i]) == readCube(cubes[i]).inverse());
    }
  }
}

TEST_CASE("batch: memory does not grow with the number of cubes") {
  // The address sanitizer would hold on to what is freed.
  const std::string sanitizer =
      std::string(environmentVariable("ASAN_OPTIONS")) + ":quarantine_size_mb=0";
  Process process(commandOf({"--threads", "2"}), {.environment = {{"ASAN_OPTIONS", sanitizer}}});
  const std::string cubes = scrambles(20'000, 3) + "Q\n";
  const auto kilobytesAfter = [&](int times) {
    for (int i = 0; i < times; ++i) {
      process.write(cubes);
      process.readUntil("error");
    }
    const auto status = readSmallFile("/proc/" + std::to_string(process.id()) + "/status");
    return numberAfter(status.value(), "RssAnon:").value();
  };
  const std::uint64_t early = kilobytesAfter(2);
  CHECK(kilobytesAfter(15) < early + 4000);  // Under 14 bytes for each further cube.
}

TEST_CASE("batch: a program can drive it over a pipe, and Ctrl-C ends its wait for input") {
  Process process(commandOf({}), unhurried());
  for (const std::string face : {"R", "U", "F"}) {
    process.write(face + "\n");
    CHECK(process.readLine() == face + "' (1f*)");
  }
  process.signal(SIGINT);
  process.awaitError("interrupted");
  CHECK(process.wait().exitCode == 130);
}

TEST_CASE("batch: Ctrl-C gives the lower bound, and keeps what finished behind the hard cube") {
  // The status line shows only after a second of searching, by when the last cube is done.
  Process process(commandOf({"R U", kSuperflip, "F D", "--threads", "2"}),
                  unhurried({.terminal = true}));
  process.readUntil("line 2: refuting 1");
  process.signal(SIGINT);
  process.readUntil("timeout: interrupted; the lower bound is 1");
  process.readUntil("D' F' (2f*)");
  process.readUntil("interrupted at line 2, with a lower bound of 1");
  CHECK(process.wait().exitCode == 130);
}

TEST_CASE("batch: Ctrl-C ends a run whose output nobody reads") {
  const TemporaryDirectory directory;
  REQUIRE(mkfifo((directory / "pipe").c_str(), 0600) == 0);
  const File pipe(directory / "pipe", O_RDWR);
  Process process(commandOf({"scramble", "--length=5", "--count=100000000", "--format=json",
                             "--output", directory / "pipe"}));
  char byte = 0;
  REQUIRE(read(pipe.descriptor(), &byte, 1) == 1);
  process.signal(SIGINT);
  CHECK(process.wait().exitCode == 130);
}

TEST_CASE("batch: a closed pipe ends the run quietly, even in the middle of a search") {
  Process process(commandOf({"R U", kSuperflip, "--threads", "1"}));
  CHECK(process.readLine() == "U' R' (2f*)");
  process.closeOutput();
  const ProcessResult run = process.wait();
  CHECK(run.exitCode == 128 + SIGPIPE);
  CHECK(run.err.empty());
}

TEST_CASE("batch: a failed write is exit code 3") {
  for (const ProcessResult& run : {runProcess(commandOf({"R U"}), {.outputFile = "/dev/full"}),
                                   runCubestar({"R U", kSuperflip, "--output", "/dev/full"})}) {
    CHECK(run.exitCode == 3);
    CHECK(mentions(run.err, "No space left"));
  }
}

TEST_CASE("batch: a terminal gets a prompt, progress and a histogram") {
  Process prompted(commandOf({"--threads", "1"}), {.terminal = true});
  prompted.readUntil("cube> ");
  prompted.write("R U\n");
  CHECK(mentions(prompted.readUntil("cube> "), "U' R' (2f*)"));
  prompted.write(kSuperflip);
  prompted.write("\n");
  prompted.readUntil("refuting 1");
  prompted.readUntil(" left");
  prompted.signal(SIGINT);
  CHECK(prompted.wait().exitCode == 130);

  const ProcessResult batch = runProcess(commandOf({"R U", "R F", "R U F"}), {.terminal = true});
  CHECK(mentions(batch.out, "3 cubes in "));
  CHECK(mentions(batch.out, "2f 2 ####"));
}

}  // namespace
}  // namespace cubestar::cli

#include <doctest/doctest.h>

#include <csignal>
#include <thread>

#include "solver/cli/batch/resume_state.hpp"
#include "tests/solver/cli/solving.hpp"
#include "tests/support/temporary_directory.hpp"

namespace cubestar::cli {
namespace {

struct Resuming {
  TemporaryDirectory directory;
  std::string out = directory / "out";
  std::string side = out + ".resume";

  [[nodiscard]] CommandLine resume(CommandLine words = {}) const {
    words.insert(words.end(), {"--output", out, "--resume"});
    return commandOf(words);
  }

  void awaitState(const std::function<bool(const ResumeState&)>& holds) const {
    for (int attempt = 0; attempt < 100'000; ++attempt) {
      const auto state = decodeState(readSmallFile(side).value_or(""));
      if (state && holds(*state)) return;
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    FAIL("the side file never got there");
  }

  void checkRefused(const CommandLine& command, const std::string& input, const char* cause) const {
    const std::string before = readFile(out);
    const ProcessResult run = runProcess(command, {.input = input});
    INFO(run.err);
    CHECK(run.exitCode == 2);
    CHECK(mentions(run.err, cause));
    CHECK(readFile(out) == before);
  }
};

TEST_CASE_FIXTURE(Resuming, "resume: kill after kill, no cube is lost, repeated or half written") {
  std::string input = "R Q\n";
  for (int kill = 1; kill <= 6; ++kill) {
    Process process(resume({"--format", "json", "--threads", std::to_string(kill % 3 + 1)}));
    input += scrambles(100, 7, kill);
    process.write(input);
    awaitState([&](const auto& state) { return state.entriesWritten == linesOf(input).size(); });
    // It dies with more cubes under way, and as if in the middle of a line.
    const std::uintmax_t size = std::filesystem::file_size(out);
    const std::string more = scrambles(300, 9, kill);
    process.write(more);
    input += more;
    while (std::filesystem::file_size(out) == size) std::this_thread::yield();
    process.signal(SIGKILL);
    process.wait();
    writeFile(out, readFile(out) + R"({"line":12,"inp)");
  }
  const Lines cubes = linesOf(input);
  CHECK(runProcess(resume({"--format", "json"}), {.input = input}).exitCode == 2);
  const auto objects = objectsOf(readFile(out));
  REQUIRE(objects.size() == cubes.size());
  for (std::size_t i = 0; i < cubes.size(); ++i) REQUIRE(objects[i]["input"] == cubes[i]);
}

TEST_CASE_FIXTURE(Resuming, "resume: a finished run is left alone, and keeps its exit code") {
  const std::string input = "R U\nR U F\n";
  CHECK(runCubestar({"--max-length=2", "--format=csv", "--output", out}, input).exitCode == 1);
  const std::string written = readFile(out);
  CHECK(linesOf(written).size() == 3);

  writeFile(directory / "in", input);
  const ProcessResult again = runProcess(resume(
      {"--format=csv", "--max-length=2", "--metric=htm", "--threads=1", "-f", directory / "in"}));
  CHECK(again.exitCode == 1);
  CHECK(readFile(out) == written);
}

TEST_CASE_FIXTURE(Resuming, "resume: whatever does not belong to the run is refused, untouched") {
  const std::string input = "R U\nR F\n";
  REQUIRE(runProcess(resume(), {.input = input}).exitCode == 0);
  checkRefused(commandOf({"--output", out}), input, "exists");
  checkRefused(resume({"--all"}), input, "other options");
  checkRefused(resume({"verify"}), input, "other options");
  checkRefused(resume(), "R U\nR D\n", "other input");
  checkRefused(resume(), "R U\n", "other input");
  checkRefused(resume(), input + "R D\n", "other input");

  writeFile(out, "U' R' (2f*)\nF' R  (2f*)\n");
  checkRefused(resume(), input, "changed");
  writeFile(side, readFile(side) + "x");
  checkRefused(resume(), input, "damaged");
  std::filesystem::remove(side);
  checkRefused(resume(), input, "missing");
}

TEST_CASE_FIXTURE(Resuming, "resume: removing the output starts afresh") {
  REQUIRE(runProcess(resume({"R U"})).exitCode == 0);
  std::filesystem::remove(out);
  CHECK(runProcess(resume({"R F"})).exitCode == 0);
  CHECK(readFile(out) == "F' R' (2f*)\n");
}

TEST_CASE_FIXTURE(Resuming, "resume: a long search leaves a checkpoint, and admits no second run") {
  const CommandLine command = resume({"R U", kSuperflip, "--threads", "1"});
  Process process(command, unhurried());
  awaitState([](const ResumeState& state) { return state.pending.contains(1); });
  checkRefused(command, "", "another run");
  process.signal(SIGTERM);
  const ProcessResult stopped = process.wait();
  CHECK(stopped.exitCode == 128 + SIGTERM);
  CHECK(mentions(stopped.err, "--resume"));
  CHECK(readFile(out).starts_with("U' R' (2f*)\ntimeout: interrupted"));
  checkRefused(resume({"R U", "R F"}), "", "other input");

  const Process resumed(command);
  while (readFile(out) != "U' R' (2f*)\n") std::this_thread::yield();
}

TEST_CASE_FIXTURE(Resuming, "resume: behind a hard cube, only so much input is read ahead") {
  writeFile(directory / "in", std::string(kSuperflip) + "\n" + scrambles(50'000, 3));
  const Process process(resume({"--file", directory / "in", "--threads", "2"}));
  awaitState([](const ResumeState& state) { return state.pending.contains(0); });
  CHECK(decodeState(readFile(side)).value().entriesRead < 10'000);
}

TEST_CASE_FIXTURE(Resuming, "resume: a list that was cut off is written again, and only once") {
  const CommandLine words = {"R U", "R2 L2 U2 D2", "--plus=6", "--threads=2"};
  const std::string whole = runCubestar(words).out;
  const rlim_t room = whole.size() - 100;  // The disk fills inside the second list.
  CHECK(runProcess(resume(words), {.limits = {{RLIMIT_FSIZE, room}}}).exitCode == 3);
  CHECK(runProcess(resume(words)).exitCode == 0);
  CHECK((readFile(out) == whole));
}

TEST_CASE_FIXTURE(Resuming, "resume: a full disk leaves whole results, and the run can go on") {
  const CommandLine words = {"scramble", "--seed=1", "--length=6", "--count=9000", "--format=csv"};
  const ProcessResult full = runProcess(resume(words), {.limits = {{RLIMIT_FSIZE, 600'000}}});
  CHECK(full.exitCode == 3);
  CHECK(readFile(out).ends_with('\n'));
  CHECK(runProcess(resume(words)).exitCode == 0);
  CHECK((readFile(out) == runCubestar(words).out));
}

}  // namespace
}  // namespace cubestar::cli

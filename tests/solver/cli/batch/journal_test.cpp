#include "solver/cli/batch/journal.hpp"

#include <doctest/doctest.h>

#include <csignal>
#include <fstream>

#include "solver/cli/batch/resume_state.hpp"
#include "tests/solver/cli/solving.hpp"
#include "tests/support/await.hpp"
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
    awaitCondition([&] {
      const auto state = decodeState(readSmallFile(side).value_or(""));
      return state && holds(*state);
    });
  }

  /// Sends the signal once the search for that entry has left a checkpoint.
  void interrupt(const CommandLine& command, std::uint64_t hardEntry, int signal) const {
    Process process(command, unhurried());
    awaitState([&](const ResumeState& state) { return state.pending.contains(hardEntry); });
    process.signal(signal);
    REQUIRE(process.wait().signal == signal);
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
    // It dies with more cubes under way.
    const std::uintmax_t size = std::filesystem::file_size(out);
    const std::string more = scrambles(300, 9, kill);
    process.write(more);
    input += more;
    awaitCondition([&] { return std::filesystem::file_size(out) > size; });
    process.signal(SIGKILL);
    process.wait();
  }
  const Lines cubes = linesOf(input);
  CHECK(runProcess(resume({"--format", "json"}), {.input = input}).exitCode == 2);
  const auto objects = objectsOf(readFile(out));
  REQUIRE(objects.size() == cubes.size());
  for (std::size_t i = 0; i < cubes.size(); ++i) REQUIRE(objects[i]["input"] == cubes[i]);
  CHECK(directory.names() == std::set<std::string>{"out", "out.resume"});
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
  awaitCondition([&] { return readFile(out) == "U' R' (2f*)\n"; });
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

TEST_CASE_FIXTURE(Resuming, "resume: what the user puts in an unfinished output is not cut") {
  const CommandLine command = resume({kSuperflip, "--threads", "1"});
  SUBCASE("after Ctrl-C") { interrupt(command, 0, SIGINT); }
  SUBCASE("after kill -9") { interrupt(command, 0, SIGKILL); }
  writeFile(out, readFile(out) + "# my notes\n");
  checkRefused(command, "", "changed");
  writeFile(out, "other content\n");
  checkRefused(command, "", "changed");
}

TEST_CASE_FIXTURE(Resuming, "resume: notes on a finished output are left alone") {
  REQUIRE(runProcess(resume({"R U"})).exitCode == 0);
  std::ofstream(out, std::ios::app) << "# my notes\n";
  CHECK(runProcess(resume({"R U"})).exitCode == 0);
  CHECK(readFile(out) == "U' R' (2f*)\n# my notes\n");
}

TEST_CASE_FIXTURE(Resuming, "resume: only the run's own unsaved bytes are cut without a copy") {
  const auto open = [&](bool resume) { return Journal(out, resume, "solve", inputOf({})); };
  const std::string unsaved(10'000, 'x');
  {
    Journal killed = open(false);
    killed.start();
    killed.append("whole\n");
    killed.commit(0, ExitCode::Success);
    killed.append(unsaved);
  }
  std::set<std::string> names = {"out", "out.resume"};
  SUBCASE("a whole write") {}
  SUBCASE("a write that was broken off") { std::filesystem::resize_file(out, 8192); }
  SUBCASE("a power cut, which lost the record of the write") {
    ResumeState state = decodeState(readFile(side)).value();
    state.ownHashes.clear();
    state.bootId = "an earlier one";
    writeFile(side, encodeState(state));
    names.insert("out.saved-1");
  }
  CHECK(open(true).start());
  CHECK(readFile(out).empty());
  REQUIRE(directory.names() == names);
  if (names.size() == 3) CHECK((readFile(out + ".saved-1") == "whole\n" + unsaved));
}

TEST_CASE_FIXTURE(Resuming, "resume: a user's file with the side file's name is left alone") {
  writeFile(side, "R U\n");
  for (const CommandLine& command :
       {commandOf({"--file", side, "--output", out}), resume({"R F"})}) {
    const ProcessResult run = runProcess(command);
    CHECK(run.exitCode == 2);
    CHECK(mentions(run.err, "out.resume is in the way"));
    CHECK(readFile(side) == "R U\n");
    CHECK(directory.names() == std::set<std::string>{"out.resume"});
  }
}

TEST_CASE_FIXTURE(Resuming,
                  "resume: an output that is changed during the run ends it with code 3") {
  const std::string first = "U' R' (2f*)\n";
  Process process(resume(), {.input = "R U\n"});
  awaitState([](const ResumeState& state) { return state.entriesWritten == 1; });
  bool isNameless = false;
  SUBCASE("replaced") {
    replaceFile(out, first);
    isNameless = true;
  }
  SUBCASE("removed") { isNameless = std::filesystem::remove(out); }
  SUBCASE("moved") { std::filesystem::rename(out, directory / "moved"); }
  SUBCASE("emptied") { writeFile(out, ""); }
  SUBCASE("added to") { std::ofstream(out, std::ios::app) << "# my notes\n"; }
  const std::optional<std::string> changed = readSmallFile(out);
  process.write("R F\n");
  const ProcessResult result = process.wait();
  CHECK(result.exitCode == 3);
  CHECK(mentions(result.err, "during the run"));
  CHECK(readSmallFile(out) == changed);
  REQUIRE(mentions(result.err, "out.saved-1") == isNameless);
  if (!isNameless) return;
  std::filesystem::rename(out + ".saved-1", out);
  CHECK(runProcess(resume(), {.input = "R U\nR F\n"}).exitCode == 0);
  CHECK(readFile(out) == first + "F' R' (2f*)\n");
}

TEST_CASE_FIXTURE(Resuming, "resume: an edit that keeps the size is noticed at the end") {
  Process process(resume(), {.input = "R U\n"});
  awaitState([](const ResumeState& state) { return state.entriesWritten == 1; });
  std::fstream(out) << "D";
  CHECK(process.wait().exitCode == 3);
}

}  // namespace
}  // namespace cubestar::cli

// The folder format1 holds runs byte for byte as release 0.1.0 left them.
#include <doctest/doctest.h>

#include <algorithm>

#include "tests/solver/cli/solving.hpp"
#include "tests/support/temporary_directory.hpp"

namespace cubestar::cli {
namespace {

struct OldRuns {
  OldRuns() { std::filesystem::copy(original, folder.path()); }

  [[nodiscard]] ProcessResult resume(const char* output, CommandLine words) const {
    words.insert(words.end(), {"--output", folder / output, "--resume"});
    return runCubestar(words);
  }

  std::filesystem::path original = CUBESTAR_TESTS_FOLDER "/solver/cli/batch/format1";
  TemporaryDirectory folder;
};

TEST_CASE_FIXTURE(OldRuns, "resume: a run that 0.1.0 left keeps its results, and is finished") {
  // Ctrl-C came during the third cube, when the fourth and the fifth were done.
  const ProcessResult result =
      resume("solved.csv", {"--format", "csv", "--file", folder / "cubes.txt"});
  INFO(result.err);
  CHECK(result.exitCode == 2);  // The second cube is mistyped.
  const Lines before = linesOf(readFile(original / "solved.csv"));
  const Lines after = linesOf(readFile(folder / "solved.csv"));
  REQUIRE(after.size() == before.size());
  // These rows hold their times, so an equal row was kept and not made again.
  for (const int row : {0, 1, 2, 4}) CHECK(after[row] == before[row]);
  CHECK(after[3].starts_with("4,3. B F2 L2 U' R2 D U R2 U' F U R2 L F L2,optimal,htm,15,"));
  CHECK(after[5].starts_with("6,5. F D,optimal,htm,2,D' F',2,"));
  for (const int row : {3, 5}) {
    CHECK(std::ranges::count(after[row], ',') == std::ranges::count(after[0], ','));
  }
  CHECK(readFile(folder / "solved.csv.saved-1") == readFile(original / "solved.csv"));
}

TEST_CASE_FIXTURE(OldRuns, "resume: scrambles of 0.1.0 are not continued with other positions") {
  const ProcessResult refused =
      resume("unfinished", {"scramble", "--seed=1", "--length=5", "--count=100000"});
  CHECK(refused.exitCode == 2);
  CHECK(mentions(refused.err, "earlier release"));
  CHECK(resume("finished", {"scramble", "--seed=1", "--length=5", "--count=2"}).exitCode == 0);
  for (const char* name : {"unfinished", "unfinished.resume", "finished", "finished.resume"}) {
    CHECK(readFile(folder / name) == readFile(original / name));
  }
}

}  // namespace
}  // namespace cubestar::cli

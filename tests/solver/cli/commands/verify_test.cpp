#include <doctest/doctest.h>

#include "tests/solver/cli/solving.hpp"

namespace cubestar::cli {
namespace {

TEST_CASE("verify: each verdict has its line and its exit code") {
  const auto check = [](const CommandLine& words, const std::string& line, int exitCode) {
    const ProcessResult run = runCubestar(words);
    CHECK(run.out == line + "\n");
    CHECK(run.exitCode == exitCode);
  };
  check({"verify", "R U F", "F' U' R'"}, "optimal: F' U' R' (3f*)", 0);
  check({"verify", "R U F", "F' U' R'", "--cross-check"}, "optimal: F' U' R' (3f*)", 0);
  check({"verify", "R U", "U' R2 R", "--engine", "reference"},
        "not optimal: 3f; a shortest is U' R' (2f*)", 1);
  check({"verify", "R U", "R' U'"}, "not a solution", 1);
  check({"verify", "R U", "U' R'", "--moves", "R F"}, "not a solution in these moves", 1);
  check({"verify", "R", "U", "--goal", "R U"}, "optimal: U (1f*)", 0);
}

TEST_CASE("verify: a proof that runs out of time calls nothing optimal") {
  const std::string solution = toString(inverse(readMoves(kSuperflip)));
  const ProcessResult run =
      runCubestar({"verify", kSuperflip, solution, "--timeout", "0.1", "--format", "json"});
  CHECK(run.exitCode == 4);
  const nlohmann::json object = objectsOf(run.out).at(0);
  CHECK(object["status"] == "timeout");
  CHECK(object["given_length"] == 20);
  CHECK_FALSE(object.contains("solution"));
}

TEST_CASE("verify: results in quarter turns are not judged in face turns unasked") {
  for (const char* format : {"json", "csv"}) {
    const std::string solved = runProcess(commandOf({"R U2", "--format", format}, Metric::Qtm)).out;
    const ProcessResult unasked = runCubestar({"verify"}, solved);
    CHECK(mentions(unasked.out, "add --metric qtm"));
    CHECK(unasked.exitCode == 2);
    CHECK(runProcess(commandOf({"verify"}, Metric::Qtm), {.input = solved}).out ==
          "optimal: U2 R' (3q*)\n");
    CHECK(runCubestar({"verify", "--metric", "htm"}, solved).out == "optimal: U2 R' (2f*)\n");
  }
}

TEST_CASE("verify: it reads pairs with a tab, and what solve wrote") {
  const ProcessResult pairs = runCubestar({"verify", "--format", "csv"}, "R\tR R R\nR\tQ\nR\n");
  const Lines rows = linesOf(pairs.out);
  REQUIRE(rows.size() == 4);
  CHECK(rows[0].ends_with(",error,given,given_length"));
  CHECK(rows[1].starts_with("1,R,not_optimal,htm,1,R',1,"));
  CHECK(rows[1].ends_with(",,R R R,3"));
  CHECK(rows[2].starts_with("2,R,error,"));
  CHECK(rows[3].starts_with("3,R,error,"));
  CHECK(pairs.exitCode == 2);

  const std::string solved = runCubestar({"--format", "json"}, scrambles(20, 11)).out;
  const ProcessResult again = runCubestar({"verify", "--cross-check"}, solved);
  CHECK(linesOf(again.out).size() == 20);
  CHECK(again.exitCode == 0);
}

}  // namespace
}  // namespace cubestar::cli

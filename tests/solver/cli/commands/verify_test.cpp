#include <doctest/doctest.h>

#include "tests/solver/cli/solving.hpp"
#include "tests/support/temporary_directory.hpp"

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
  check({"verify", "R U", "R' U'"}, "not a solution; a shortest is U' R' (2f*)", 1);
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

TEST_CASE("verify: a record's question counts, unless an option says otherwise") {
  for (const char* format : {"json", "csv"}) {
    const std::string solved =
        runCubestar({"R U2", "--goal", "R", "--moves", "<R, U>", "--format", format}).out;
    CHECK(runCubestar({"verify"}, solved).out == "optimal: U2 (1f*)\n");
    CHECK(runCubestar({"verify", "--goal", "R U"}, solved).out ==
          "not a solution in these moves; a shortest is U' (1f*)\n");
    const auto object = objectsOf(runCubestar({"verify", "--format", "json"}, solved).out).at(0);
    CHECK(object["goal"] == "R");
    CHECK(object["moves"] == "<R, U>");
    CHECK_FALSE(object.contains("before"));
  }
}

TEST_CASE("verify: each record is judged in its own metric") {
  const TemporaryDirectory both;
  std::string records;
  for (const Metric metric : {Metric::Qtm, Metric::Htm}) {
    std::filesystem::copy(testDatabases(metric), both.path(),
                          std::filesystem::copy_options::recursive);
    records += runProcess(commandOf({"R U2", "--format", "json"}, metric)).out;
  }
  CHECK(runProcess({solverProgram(), "verify", "--pdb-dir", both.path()}, {.input = records}).out ==
        "optimal: U2 R' (3q*)\noptimal: U2 R' (2f*)\n");
  CHECK(runCubestar({"verify", "--metric", "htm"}, records).out ==
        "optimal: U2 R' (2f*)\noptimal: U2 R' (2f*)\n");
}

TEST_CASE("verify: records give the excess, and the optimal length even for a wrong solution") {
  const std::string pairs = "R U\tU' R'\nR U\tU U U R2 R\nR U F\tR\nR R'\tU\n";
  const auto objects = objectsOf(runCubestar({"verify", "--format", "json"}, pairs).out);
  REQUIRE(objects.size() == 4);
  CHECK(objects[0]["excess"] == 0);
  CHECK(objects[1]["excess"] == 3);
  CHECK(objects[2]["status"] == "not_a_solution");
  CHECK(objects[2]["length"] == 3);
  CHECK_FALSE(objects[2].contains("excess"));
  CHECK(objects[3]["length"] == 0);

  const TemporaryDirectory folder;
  writeFile(folder / "pairs", pairs);
  const ProcessOptions terminal = {.environment = {{"TERM", "xterm"}}, .terminal = true};
  CHECK(mentions(runProcess(commandOf({"verify", "-f", folder / "pairs"}), terminal).out,
                 "50.0% solved, 25.0% optimal, mean excess 1.50"));
}

TEST_CASE("verify: a solution that works only as NISS is told so") {
  CHECK(runCubestar({"verify", "R U F", "F' (R U)", "--niss"}).out == "optimal: F' U' R' (3f*)\n");
  CHECK(runCubestar({"verify", "R U F", "F' (R U)"}).out ==
        "not a solution; it is one as NISS: add --niss; a shortest is F' U' R' (3f*)\n");
  CHECK_FALSE(mentions(runCubestar({"verify", "R U F", "F' (R D)"}).out, "NISS"));
}

TEST_CASE("verify: parentheses that only group moves are not taken for free ones") {
  CHECK(runCubestar(
            {"verify", "R U R' U R U2 R'", "(R U2 R') (U' R U' R')", "--before=U", "--after=U"})
            .exitCode == 0);
}

TEST_CASE("verify: it reads pairs with a tab, and what solve wrote") {
  const ProcessResult pairs = runCubestar({"verify", "--format", "csv"}, "R\tR R R\nR\tQ\nR\n");
  const Lines rows = linesOf(pairs.out);
  REQUIRE(rows.size() == 4);
  CHECK(rows[0].ends_with(",error,given,given_length,excess,goal,moves,before,after"));
  CHECK(rows[1].starts_with("1,R,not_optimal,htm,1,R',1,"));
  CHECK(rows[1].ends_with(",,R R R,3,2,,,,"));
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

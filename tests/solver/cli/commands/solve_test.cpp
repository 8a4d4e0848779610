#include <doctest/doctest.h>

#include <algorithm>

#include "common/notation/notation.hpp"
#include "tests/solver/cli/solving.hpp"
#include "tests/support/temporary_directory.hpp"

namespace cubestar::cli {
namespace {

TEST_CASE("solve: cubes come from arguments, a file or standard input") {
  const TemporaryDirectory directory;
  writeFile(directory / "cubes", "R U F\n\n# a comment\nR R'\n");
  for (const ProcessResult& run :
       {runCubestar({"R U F", "R R'"}), runCubestar({"solve", "--file", directory / "cubes"}),
        runCubestar({"--engine", "reference"}, "R U F\nR R'")}) {
    CHECK(run.out == "F' U' R' (3f*)\n(0f*)\n");
    CHECK(run.err.empty());
    CHECK(run.exitCode == 0);
  }
}

TEST_CASE("solve: JSON and CSV have the same keys, and name the user's line") {
  const std::string input = "\nR U F\n=R \xff\n";
  const auto objects = objectsOf(runCubestar({"--format", "json"}, input).out);
  REQUIRE(objects.size() == 2);
  nlohmann::json solved = objects[0];
  CHECK(solved.erase("probes") + solved.erase("seconds") == 2);
  CHECK(solved == R"({"line": 2, "input": "R U F", "status": "optimal", "metric": "htm",
                      "length": 3, "solution": "F' U' R'", "lower_bound": 3})"_json);
  CHECK(objects[1]["line"] == 3);
  CHECK(objects[1]["status"] == "error");
  CHECK(mentions(objects[1]["error"], "column"));

  const Lines rows = linesOf(runCubestar({"--format", "csv"}, input).out);
  REQUIRE(rows.size() == 3);
  CHECK(rows[0] == "line,input,status,metric,length,solution,lower_bound,probes,seconds,error");
  CHECK(rows[1].starts_with("2,R U F,optimal,htm,3,F' U' R',3,"));
  CHECK(std::count(rows[1].begin(), rows[1].end(), ',') == 9);
  CHECK(rows[2].starts_with("3,'=R \xff,error,htm,,,,,,"));
}

TEST_CASE("solve: kept fields reach each format as text, and never take a result's own name") {
  const auto solve = [](const char* format) {
    return runCubestar({"--keep", "id,length", "--format", format},
                       "id,scramble,length\n\"=a,\n\"\"\",R U,5\n")
        .out;
  };
  CHECK(solve("text") == "U' R' (2f*)  # id: =a, \"; length: 5\n");
  const nlohmann::json object = objectsOf(solve("json")).at(0);
  CHECK(object["id"] == "=a,\n\"");
  CHECK(object["length"] == 2);
  CHECK(object["input_length"] == "5");
  const std::string rows = solve("csv");
  CHECK(mentions(rows, ",error,id,input_length\n"));
  CHECK(rows.ends_with(",,\"'=a,\n\"\"\",5\n"));

  const std::string numbered = R"({"scramble": "R", "n\"": 7})";
  CHECK(objectsOf(runCubestar({"--keep", "n\"", "--format=json"}, numbered).out).at(0)["n\""] == 7);
}

TEST_CASE("solve: each cube gets one line, and the batch exits with the worst code") {
  const std::string unreachable = "R U F\n";
  const ProcessResult none = runCubestar({"--max-length", "2"}, unreachable + "R\n");
  CHECK(none.out == "no solution within 2f\nR' (1f*)\n");
  CHECK(none.exitCode == 1);

  const std::string hard = std::string(kSuperflip) + "\n";
  const CommandLine limits = {"--timeout", "0.1", "--moves", "U R F D L B2"};
  const ProcessResult late = runCubestar(limits, hard);
  CHECK(late.out.starts_with("timeout: the lower bound is "));
  CHECK(late.exitCode == 4);

  CHECK(runCubestar(limits, hard + "R Q\n").exitCode == 2);

  const ProcessResult all = runCubestar({"--max-length", "2"}, unreachable + "R Q\nR\n");
  const Lines lines = linesOf(all.out);
  REQUIRE(lines.size() == 3);
  CHECK(lines[1].starts_with("error: line 2: column 3"));
  CHECK(lines[2] == "R' (1f*)");
  CHECK(all.exitCode == 2);
}

TEST_CASE("solve: a time-out gives a proved bound and no solution") {
  const auto object = objectsOf(runCubestar({kSuperflip, "--timeout=0.1", "--format=json"}).out)[0];
  CHECK(object["status"] == "timeout");
  CHECK(object["lower_bound"] >= 8);
  CHECK(object["lower_bound"] <= 20);
  CHECK_FALSE(object.contains("solution"));
}

TEST_CASE("solve: the metric, the moves and the goal reach the search") {
  CHECK(runProcess(commandOf({"R U2"}, Metric::Qtm)).out == "U2 R' (3q*)\n");
  CHECK(runCubestar({"R U", "--goal", "R U F2"}).out == "F2 (1f*)\n");
  CHECK(runCubestar({toFacelets(readCube("R U")), "--input-format=facelets"}).out ==
        "U' R' (2f*)\n");
  const ProcessResult run = runCubestar({"--moves", "R U2", "R U2", "R U"});
  CHECK(run.out == "U2 R' (2f*)\nno solution with these moves\n");
  CHECK(run.exitCode == 1);
}

TEST_CASE("solve: --moves takes moves as people write them, and no sequence or rotation") {
  for (const char* moves :
       {"RU2", "R,U2", "<R, U2>", "⟨R,U2⟩", " {R U2} ", "R’\tU2", "R\u00a0U²"}) {
    CAPTURE(moves);
    CHECK(runCubestar({"--moves", moves, "R U2", "R U"}).out ==
          "U2 R' (2f*)\nno solution with these moves\n");
  }
  for (const char* moves : {"", "<>", "R y U", "R4 U", "(R U)2", "[R, U]", "R # U"}) {
    CAPTURE(moves);
    const ProcessResult run = runCubestar({"--moves", moves, "R U"});
    CHECK(run.exitCode == 2);
    CHECK(mentions(run.err, "--moves"));
  }
}

TEST_CASE("solve: a goal, like a cube, is the position as it is held after its rotations") {
  CHECK(runCubestar({"R U", "--goal", "y"}).out == "U' R' (2f*)\n");
  CHECK(runCubestar({"R U y", "--goal", "R y"}).out == "U' (1f*)\n");
  CHECK(runCubestar({"R y", "--goal", "F2"}).out == "F (1f*)\n");
}

TEST_CASE("solve: lists end with a blank line, and say when they are cut short") {
  const std::string cube = "R2 L2 U2 D2 F2 B2";
  const Lines all = linesOf(runCubestar({cube, "--all"}).out);
  REQUIRE(all.size() == 7);  // The three axes, in any order.
  CHECK(all.front() == "U2 D2 R2 L2 F2 B2 (6f*)");
  CHECK(all.back().empty());
  CHECK(linesOf(runCubestar({cube, "--count", "2"}).out) ==
        Lines{all[0], all[1], "# the list was cut short at 2", ""});
  CHECK(linesOf(runCubestar({cube, "--unique"}).out) == Lines{all[0], ""});
  CHECK(runCubestar({"--all", "--max-length", "1", "R U", "R R R"}).out ==
        "no solution within 1f\n\nR (1f*)\n\n");

  const auto object = objectsOf(runCubestar({cube, "--plus", "2", "--format", "json"}).out).at(0);
  CHECK(object["complete"] == true);
  CHECK(object["length"] == 6);
  CHECK(readMoves(object["solutions"].back().get<std::string>()).size() == 8);
  CHECK(linesOf(runCubestar({cube, "--plus", "2", "--format", "csv"}).out).size() ==
        object["solutions"].size() + 1);
}

TEST_CASE("solve: a wrong call is found before the databases are looked for") {
  const std::vector<std::pair<CommandLine, std::string>> calls = {
      {{"R", "U", "F"}, "\"R U F\""},
      {{"sovle", "R U"}, "'solve'"},
      {{"R U", "--memroy", "32M"}, "'--memory'"},
      {{"R U", "--memory", "1M", "--pdb-dir", testDatabases()}, "from 32M"},
      {{"R U", "--file", "cubes"}, "not both"},
      {{"--file", "/no/such/file"}, "/no/such/file"},
      {{"--file", "/"}, "directory"},
      {{"R", "--count", "0"}, "--count"},
      {{"R", "--max-length", "61"}, "--max-length"},
      {{"R", "--timeout", "soon"}, "--timeout"},
      {{"R", "--moves", "R x"}, "--before"},
      {{"R", "--before", "Q"}, "--before"},
      {{"R", "--metric", "ftm"}, "aqtm"},
      {{"R", "--metric", "atm:1,3"}, "Q <= H <= 2Q"},
      {{"R", "--metric", "atm:2,3", "--max-length", "181"}, "0 to 180"},
      {{"R", "--best", "3", "--plus", "1"}, "--best"},
      {{"R", "--within", "0"}, "--within"},
      {{"R", "--accept", "-1"}, "--accept"},
      {{"R", "--goal", "crosss"}, "--goal"},
      {{"R", "--moves", " "}, "--moves"},
      {{"R", "--goal", "R Q"}, "--goal"},
      {{"R", "--keep", "id"}, "--keep"},
      {{"R", "--resume"}, "--output"},
      {{"R", "--output", "/"}, "--output"},
      {{"verify", "R U"}, "a cube and a solution"},
      {{"scramble", "--length", "20"}, "at most 19"},
      {{"scramble", "--length", "23", "--metric", "qtm"}, "at most 22"}};
  for (const auto& call : calls) {
    CommandLine command = call.first;
    command.insert(command.begin(), solverProgram());
    const ProcessResult run = runProcess(command, {.environment = {{"CUBESTAR_BUILD", "1"}}});
    INFO(run.err);
    CHECK(run.exitCode == 2);
    CHECK(run.out.empty());
    CHECK(mentions(run.err, call.second));
  }
}

/// These two take seconds to generate, and a set without its third is still missing.
void copyAllButJoint(const TemporaryDirectory& directory) {
  for (const char* name : {"corners-htm.pdb.zst", "edges-htm.pdb.zst"}) {
    std::filesystem::copy(testDatabases() / name, directory / name);
  }
}

TEST_CASE("solve: with CUBESTAR_BUILD it builds unasked, and only results reach the output") {
  const TemporaryDirectory directory;
  copyAllButJoint(directory);
  const CommandLine command = {solverProgram(), "--pdb-dir", directory.path(), "--memory", "32M"};
  const ProcessOptions options = {.input = "R U\n", .environment = {{"CUBESTAR_BUILD", "1"}}};
  const ProcessResult first = runProcess(command, options);
  CHECK(first.out == "U' R' (2f*)\n");
  CHECK(mentions(first.err, "the 32M htm set is ready"));
  const ProcessResult second = runProcess(command, options);
  CHECK(second.out == first.out);
  CHECK(second.err.empty());
}

TEST_CASE("solve: without databases it names the command, or on a terminal offers to run it") {
  const TemporaryDirectory directory;
  const CommandLine command = {solverProgram(),  "R U",      "--pdb-dir",
                               directory.path(), "--memory", "32M"};
  const ProcessResult piped = runProcess(command);
  CHECK(piped.exitCode == 3);
  CHECK(mentions(piped.err, "cubestar-pdb build"));

  Process declined(command, {.terminal = true});
  const std::string offer = declined.readUntil("[Y/n] ");
  CHECK(mentions(offer, directory.path().string()));
  CHECK(mentions(offer, "MB of disk space"));
  declined.write("n\n");
  CHECK(declined.wait().exitCode == 3);
  CHECK(directory.names().empty());

  copyAllButJoint(directory);
  Process accepted(command, {.terminal = true});
  accepted.readUntil("[Y/n] ");
  accepted.write("Yes\n");
  accepted.readUntil("U' R' (2f*)");
  CHECK(accepted.wait().exitCode == 0);
}

}  // namespace
}  // namespace cubestar::cli

#include <doctest/doctest.h>

#include <set>

#include "tests/solver/cli/solving.hpp"

namespace cubestar::cli {
namespace {

TEST_CASE("scramble: the seed alone fixes the positions") {
  const auto draw = [](CommandLine words) {
    words.insert(words.end(), {"--length", "10"});
    return linesOf(runCubestar(words).out);
  };
  const Lines lines = draw({"scramble", "--seed", "5", "--count", "50", "--threads", "1"});
  CHECK(std::set(lines.begin(), lines.end()).size() == 50);
  CHECK(lines.at(0).ends_with(" (10f*)"));
  CHECK(draw({"scramble", "--seed", "5", "--count", "50", "--threads", "3"}) == lines);
  CHECK(draw({"scramble", "--seed", "5"}) == Lines{lines.at(0)});
  CHECK(draw({"scramble", "--seed", "6"}) != Lines{lines.at(0)});
  CHECK(draw({"scramble"}) != draw({"scramble"}));
}

TEST_CASE("scramble: every label is right, by the textbook search") {
  // A few of so many sequences are not optimal, and must be thrown back.
  for (const Metric metric : {Metric::Htm, Metric::Qtm}) {
    const std::string drawn = runProcess(commandOf({"scramble", "--seed=1", "--count=1000",
                                                    "--length=8", "--format=json"},
                                                   metric))
                                  .out;
    const Solver solver({.directory = testDatabases(metric), .metric = metric, .reference = true});
    const auto objects = objectsOf(drawn);
    REQUIRE(objects.size() == 1000);
    for (const nlohmann::json& object : objects) {
      const Cube cube = readCube(object["facelets"].get<std::string>());
      REQUIRE(readCube(object["scramble"].get<std::string>()) == cube);
      REQUIRE(readCube(object["solution"].get<std::string>()) == cube.inverse());
      REQUIRE(object["metric"] == toString(metric));
      REQUIRE(object["length"] == 8);
      REQUIRE(solver.solve(cube).length == 8);
    }
  }
}

TEST_CASE("scramble: CSV has a header, and length 0 is the solved cube") {
  CHECK(runCubestar({"scramble", "--length", "0", "--format", "csv"}).out ==
        "scramble,facelets,metric,length,solution\n"
        ",UUUUUUUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB,htm,0,\n");
}

}  // namespace
}  // namespace cubestar::cli

#include <doctest/doctest.h>

#include <algorithm>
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
      REQUIRE(Cube(readMoves(object["solution"].get<std::string>())) == cube.inverse());
      REQUIRE(object["metric"] == toString(metric));
      REQUIRE(object["length"] == 8);
      REQUIRE(solver.solve(cube).length == 8);
    }
  }
}

TEST_CASE("scramble: a range gives --count of each length, and the lengths are independent") {
  const Lines all =
      linesOf(runCubestar({"scramble", "--seed=3", "--count=40", "--length=5..8"}).out);
  REQUIRE(all.size() == 160);
  CHECK(Lines(all.begin() + 40, all.begin() + 80) ==
        linesOf(runCubestar({"scramble", "--seed=3", "--count=40", "--length=6"}).out));
  for (std::size_t i = 40; i < all.size(); ++i) {
    const Cube step = readCube(all[i - 40]).inverse() * readCube(all[i]);
    CHECK(std::ranges::none_of(kMoves, [&](Move move) { return Cube(move) == step; }));
  }
}

TEST_CASE("scramble: --distinct can exhaust a length, in the same order on any threads") {
  const auto draw = [](const char* threads) {
    return linesOf(runCubestar({"scramble", "--seed=1", "--length=2", "--count=243", "--distinct",
                                "--threads", threads})
                       .out);
  };
  const Lines lines = draw("1");
  CHECK(std::set(lines.begin(), lines.end()).size() == 243);
  CHECK(draw("3") == lines);
}

TEST_CASE("scramble: what cannot be had is refused") {
  const std::vector<std::pair<CommandLine, std::string>> calls = {
      {{"--length=1", "--count=19", "--distinct"}, "at most 18"},
      {{"--length=0..5", "--count=2", "--distinct"}, "at most 1 "},
      {{"--length=4", "--count=43240", "--distinct"}, "only 43239"},
      {{"--length=0..3", "--metric=atm:2,3"}, "no position has the length 1"},
      {{"--length=9..5"}, "lesser"},
      {{"--length=5.."}, "range"},
      {{"--length=5-9"}, "range"}};
  for (auto [words, cause] : calls) {
    words.insert(words.begin(), "scramble");
    const ProcessResult run = runCubestar(words);
    INFO(run.err);
    CHECK(run.exitCode == 2);
    CHECK(run.out.empty());
    CHECK(mentions(run.err, cause));
  }
}

TEST_CASE("scramble: CSV has a header, and length 0 is the solved cube") {
  CHECK(runCubestar({"scramble", "--length", "0", "--format", "csv"}).out ==
        "scramble,facelets,metric,length,solution\n"
        ",UUUUUUUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB,htm,0,\n");
}

}  // namespace
}  // namespace cubestar::cli

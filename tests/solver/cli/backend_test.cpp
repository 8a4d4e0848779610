// `solve` over a scripted backend: what no real search can be made to do on cue.
#include <doctest/doctest.h>

#include <algorithm>
#include <atomic>
#include <thread>

#include "common/system/resources.hpp"
#include "solver/cli/batch/resume_state.hpp"
#include "solver/cli/commands/solve.hpp"
#include "tests/solver/cli/solving.hpp"
#include "tests/support/await.hpp"
#include "tests/support/temporary_directory.hpp"

namespace cubestar::cli {
namespace {

using Options = decltype(Arguments::options);

struct Scripted {
  TemporaryDirectory directory;
  Backend backend = {.workers = 2};

  [[nodiscard]] ExitCode solve(const Lines& cubes, Options options = {}) const {
    options.emplace("output", directory / "out");
    options.emplace("pdb-dir", directory.path());
    Interrupt interrupt;
    return solveCommand(interrupt, [&](const SolverOptions&) { return backend; })
        .run({options, cubes});
  }

  [[nodiscard]] std::string output() const { return readFile(directory / "out"); }
  [[nodiscard]] ResumeState state() const {
    return decodeState(readFile(directory / "out.resume")).value();
  }

  /// Lists `R U`, and then `F2 R U` so many times.
  void listing(int longer, Status status, bool complete, int lowerBound = 2) {
    backend.enumerate = [=](const Position&, const ListOptions&,
                            const Backend::OnSolution& onSolution, const SearchOptions&) {
      onSolution(readMoves("R U"));
      const Moves moves = readMoves("F2 R U");
      for (int i = 0; i < longer; ++i) onSolution(moves);
      return Result{status, readMoves("R U"), 2, lowerBound, 99, complete};
    };
  }
};

Result optimal(const char* moves) {
  const auto length = static_cast<int>(readMoves(moves).size());
  return {Status::Optimal, readMoves(moves), length, length};
}

TEST_CASE_FIXTURE(Scripted, "backend: a resumed run gets checkpoints and slow results back") {
  using namespace std::chrono_literals;
  backend.solve = [&](const Position& cube, const SearchOptions& search) {
    if (cube.cube == readCube("R U")) return optimal("U' R'");
    if (cube.cube == readCube("F D")) {
      std::this_thread::sleep_for(60ms);
      return optimal("D' F'");
    }
    search.onCheckpoint("half way");
    awaitCondition([&] { return state().pending.contains(2); });
    throw DatabaseError("damaged");
  };
  const Lines cubes = {"R U", "L B", "F D"};
  CHECK_THROWS_AS(static_cast<void>(solve(cubes)), DatabaseError);
  CHECK(output() == "U' R' (2f*)\n");

  std::atomic<int> calls = 0;
  backend.solve = [&](const Position&, const SearchOptions& search) {
    ++calls;
    return optimal(search.checkpoint == "half way" ? "B' L'" : "");
  };
  CHECK(solve(cubes, {{"resume", ""}}) == ExitCode::Success);
  CHECK(output() == "U' R' (2f*)\nB' L' (2f*)\nD' F' (2f*)\n");
  CHECK(calls == 1);
  CHECK(state().pending.empty());
}

TEST_CASE("backend: far more threads than cores do not all get a cube") {
  CHECK(localWorkers({.threads = 3}) == 3);
  CHECK(localWorkers({.threads = 100'000}) == 4 * usableCores());
}

TEST_CASE_FIXTURE(Scripted, "backend: every worker is in use at once") {
  backend.workers = 8;
  std::atomic<unsigned> arrived = 0;
  backend.solve = [&](const Position&, const SearchOptions&) {
    ++arrived;
    awaitCondition([&] { return arrived >= backend.workers; });
    return optimal("U' R'");
  };
  CHECK(solve(Lines(8, "R U")) == ExitCode::Success);
  CHECK(linesOf(output()) == Lines(8, "U' R' (2f*)"));
}

TEST_CASE_FIXTURE(Scripted, "backend: a list that ran out of time says so in each format") {
  listing(1, Status::Timeout, false);
  SUBCASE("text") {
    CHECK(solve({"R U"}, {{"plus", "1"}}) == ExitCode::Timeout);
    CHECK(output() == "R U (2f*)\nF2 R U (3f)\ntimeout: the list was cut short\n\n");
  }
  SUBCASE("json") {
    CHECK(solve({"R U"}, {{"plus", "1"}, {"format", "json"}}) == ExitCode::Timeout);
    const nlohmann::json object = objectsOf(output()).at(0);
    CHECK(object["solutions"] == Lines{"R U", "F2 R U"});
    CHECK(object["status"] == "timeout");
    CHECK(object["complete"] == false);
    CHECK(object["length"] == 2);
  }
  SUBCASE("csv") {
    CHECK(solve({"R U"}, {{"plus", "1"}, {"format", "csv"}}) == ExitCode::Timeout);
    const std::string row = linesOf(output()).at(2);
    CHECK(row.starts_with("1,R U,timeout,htm,3,F2 R U,2,99,"));
    CHECK(row.ends_with(",,false"));
  }
}

TEST_CASE_FIXTURE(Scripted,
                  "backend: huge lists keep their order, and only the shortest is optimal") {
  constexpr int kLonger = 25'000;
  listing(kLonger, Status::Optimal, true);
  SUBCASE("text") {
    CHECK(solve({"R U", "R F"}, {{"plus", "1"}}) == ExitCode::Success);
    Lines expected(2 * (kLonger + 2), "F2 R U (3f)");
    expected[0] = expected[kLonger + 2] = "R U (2f*)";
    expected[kLonger + 1] = expected.back() = "";
    CHECK((linesOf(output()) == expected));
  }
  SUBCASE("json") {
    CHECK(solve({"R U", "R F"}, {{"plus", "1"}, {"format", "json"}}) == ExitCode::Success);
    const auto objects = objectsOf(output());
    REQUIRE(objects.size() == 2);
    CHECK(objects[1]["input"] == "R F");
    CHECK(objects[1]["solutions"].size() == kLonger + 1);
    CHECK(objects[1]["complete"] == true);
  }
  SUBCASE("csv") {
    CHECK(solve({"R U", "R F"}, {{"plus", "1"}, {"format", "csv"}}) == ExitCode::Success);
    const Lines rows = linesOf(output());
    REQUIRE(rows.size() == 2 * (kLonger + 1) + 1);
    CHECK(rows[1] == "1,R U,optimal,htm,2,R U,2,,,,");
    CHECK(rows[2] == "1,R U,not_optimal,htm,3,F2 R U,2,,,,");
    CHECK(rows[kLonger + 1].ends_with(",,true"));
    CHECK(rows[kLonger + 2].starts_with("2,R F,optimal,"));
  }
}

TEST_CASE_FIXTURE(Scripted, "backend: an unproved solution has no star, and is a success") {
  Result result = {Status::Solved, readMoves("F2 R U"), 3, 2};
  backend.solve = [&](const Position&, const SearchOptions& search) {
    CHECK(search.within == std::chrono::duration<double>(0.5));
    CHECK(search.accept == 20);
    return result;
  };
  Options options = {{"within", "0.5"}, {"accept", "20"}};
  SUBCASE("text") {
    CHECK(solve({"R U"}, options) == ExitCode::Success);
    CHECK(output() == "F2 R U (3f)\n");
  }
  SUBCASE("csv") {
    options["format"] = "csv";
    CHECK(solve({"R U"}, options) == ExitCode::Success);
    CHECK(linesOf(output()).at(1).starts_with("1,R U,solved,htm,3,F2 R U,2,"));
  }
  SUBCASE("unless the search was cut short") {
    result.status = Status::Timeout;
    CHECK(solve({"R U"}, options) == ExitCode::Timeout);
    CHECK(output() == "timeout: the lower bound is 2f; the best found is F2 R U (3f)\n");
  }
}

TEST_CASE_FIXTURE(Scripted, "backend: with a deadline, a list stars only what is proved") {
  Options options = {{"within", "1"}, {"count", "2"}};
  SUBCASE("proved") {
    listing(1, Status::Optimal, true);
    CHECK(solve({"R U"}, options) == ExitCode::Success);
    CHECK(output() == "R U (2f*)\nF2 R U (3f)\n\n");
  }
  SUBCASE("not proved") {
    listing(1, Status::Solved, false, 1);
    CHECK(solve({"R U"}, options) == ExitCode::Success);
    CHECK(output().starts_with("R U (2f)\nF2 R U (3f)\n"));
  }
  SUBCASE("not proved, in CSV") {
    listing(1, Status::Solved, false, 1);
    options["format"] = "csv";
    CHECK(solve({"R U"}, options) == ExitCode::Success);
    CHECK(linesOf(output()).at(1).starts_with("1,R U,solved,htm,2,R U,1,"));
    CHECK(linesOf(output()).at(2).starts_with("1,R U,solved,htm,3,F2 R U,1,"));
  }
}

TEST_CASE_FIXTURE(Scripted, "backend: free moves that come last are never taken for first ones") {
  const Move y = {Face::U, 1, Layers::All, true};
  const Move u = {Face::U, 1, Layers::Outer, true};
  backend.enumerate = [&](const Position&, const ListOptions&, const Backend::OnSolution& give,
                          const SearchOptions&) {
    for (const Moves& each : std::vector<Moves>{{y}, {u}, {y, u}, {y, {Face::R, 1}, u}}) give(each);
    return Result{Status::Optimal, {y}};
  };
  CHECK(solve({"R U"}, {{"before", "y"}, {"after", "U"}, {"best", "4"}}) == ExitCode::Success);
  CHECK(output() == "(y) (0f*)\n() (U) (0f*)\n(y) (U) (0f*)\n(y) R (U) (1f)\n\n");
}

TEST_CASE_FIXTURE(Scripted, "backend: CSV ends with the parts of the question that were given") {
  backend.solve = [](const Position&, const SearchOptions&) { return optimal("U"); };
  const std::string mask = "----U--------R--R-----F--F--D-DDD-D-----L--L-----B--B-";
  CHECK(
      solve({"R U"}, {{"format", "csv"}, {"metric", "atm:2,3"}, {"goal", mask}, {"after", "U"}}) ==
      ExitCode::Success);
  const Lines rows = linesOf(output());
  CHECK(rows.at(0).ends_with(",seconds,error,goal,after"));
  CHECK(rows.at(1).starts_with("1,R U,optimal,\"atm:2,3\",1,"));
  CHECK(rows.at(1).ends_with(",,'" + mask + ",U"));
}

}  // namespace
}  // namespace cubestar::cli

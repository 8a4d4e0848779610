// Jobs of three ranks on this machine, which talk over shared memory and loopback only.
#include <doctest/doctest.h>
#include <sched.h>
#include <unistd.h>

#include <csignal>

#include "solver/cli/batch/resume_state.hpp"
#include "tests/solver/cli/solving.hpp"
#include "tests/support/await.hpp"
#include "tests/support/temporary_directory.hpp"

namespace cubestar::cli {
namespace {

namespace fs = std::filesystem;

/// Its last rounds are long enough to be shared.
constexpr const char* kFifteenMoves = "B F2 L2 U' R2 D U R2 U' F U R2 L F L2";

CommandLine operator+(CommandLine left, const CommandLine& right) {
  left.insert(left.end(), right.begin(), right.end());
  return left;
}

int coresOfProcess(pid_t id) {
  cpu_set_t cores;
  REQUIRE(sched_getaffinity(id, sizeof cores, &cores) == 0);
  return CPU_COUNT(&cores);
}

/// The ranks of one or more jobs, each of which leaves its process id in a folder.
class Ranks {
 public:
  /// `mpirun` and its options.
  static CommandLine launcher() {
    // Open MPI does not free all that it allocates.
    CommandLine words = {"env", "LSAN_OPTIONS=detect_leaks=0", "OMPI_MCA_pml=ob1"};
    static const bool kIsOpenMpi4 = mentions(runProcess({"mpirun", "--version"}).out, ") 4.");
    // Containers forbid copying straight from another process.
    const CommandLine forOpenMpi4 = {"OMPI_MCA_btl=self,vader",
                                     "OMPI_MCA_btl_vader_single_copy_mechanism=none",
                                     "OMPI_MCA_oob_tcp_if_include=lo", "OMPI_MCA_plm=isolated"};
    const CommandLine forOpenMpi5 = {"OMPI_MCA_btl=self,sm", "OMPI_MCA_smsc=^cma"};
    words = words + (kIsOpenMpi4 ? forOpenMpi4 : forOpenMpi5) +
            CommandLine{"mpirun", "--oversubscribe"};
    if (geteuid() == 0) words.emplace_back("--allow-run-as-root");
    return words;
  }

  /// So many ranks of one thread.
  [[nodiscard]] CommandLine group(int count, const CommandLine& words,
                                  const fs::path& databases = testDatabases()) const {
    const fs::path program = solverProgram() + "-mpi";
    return CommandLine{"-n", std::to_string(count), "sh", "-c"} +
           CommandLine{R"(echo $$ >"$0/$PMIX_RANK" && exec "$@")", folder_.path(), program} +
           words + CommandLine{"--threads", "1", "--pdb-dir", databases};
  }

  [[nodiscard]] CommandLine job(const CommandLine& words, Metric metric = Metric::Htm) const {
    const CommandLine chosen = {"--metric", toString(metric)};
    return launcher() + group(3, words + chosen, testDatabases(metric));
  }

  void signal(int rank, int number) const { REQUIRE(kill(idOf(rank), number) == 0); }

  [[nodiscard]] int coresOf(int rank) const { return coresOfProcess(idOf(rank)); }

 private:
  [[nodiscard]] pid_t idOf(int rank) const {
    return std::stoi(readFile(folder_ / std::to_string(rank)));
  }

  TemporaryDirectory folder_;
};

/// The lines of standard error, but for those that mpirun puts between two rules of dashes.
Lines messagesOf(const ProcessResult& result) {
  Lines messages;
  bool isLaunchers = false;
  for (const std::string& line : linesOf(result.err)) {
    if (line.starts_with("--------")) {
      isLaunchers = !isLaunchers;
    } else if (!isLaunchers) {
      messages.push_back(line);
    }
  }
  return messages;
}

/// The job says on standard error when each rank first does each kind of work.
ProcessOptions traced(ProcessOptions options = {}) {
  options.environment.emplace("CUBESTAR_MPI_TRACE", "1");
  return options;
}

/// All of JSON results that does not depend on who searched. Each solution is replayed.
std::vector<nlohmann::json> essenceOf(const std::string& text) {
  std::vector<nlohmann::json> objects = objectsOf(text);
  for (nlohmann::json& object : objects) {
    if (object["status"] == "optimal") {
      CHECK(isSolved(readCube(object["input"].get<std::string>()) *
                     Cube(readMoves(object["solution"].get<std::string>()))));
    }
    for (const char* key : {"solution", "probes", "seconds"}) object.erase(key);
  }
  return objects;
}

/// Every cube goes to another rank first.
void checkSameText(const CommandLine& words, const std::string& input,
                   Metric metric = Metric::Htm) {
  const ProcessResult alone = runProcess(commandOf(words, metric), {.input = input});
  const ProcessResult together =
      runProcess(Ranks().job(words, metric),
                 {.input = input, .environment = {{"CUBESTAR_MPI_DEAL_ALL", "1"}}});
  INFO(together.err);
  REQUIRE_FALSE(alone.out.empty());
  CHECK(together.exitCode == alone.exitCode);
  CHECK((together.out == alone.out));
}

std::string repeated(const std::string& line, int count) {
  std::string text;
  for (int i = 0; i < count; ++i) text += line + "\n";
  return text;
}

}  // namespace

TEST_CASE("cluster: a batch has the lengths, order and exit code of cubestar's") {
  const std::string input = scrambles(20, 14) + "R Q\n\n" + scrambles(2000, 7);
  const CommandLine words = {"solve", "--format", "json"};
  const ProcessResult result = runProcess(Ranks().job(words), {.input = input});
  CHECK(result.exitCode == 2);
  CHECK(messagesOf(result).empty());
  CHECK((essenceOf(result.out) == essenceOf(runCubestar(words, input).out)));
}

TEST_CASE("cluster: the options of solve reach every rank") {
  checkSameText({"--count", "2", "--moves", "R U F2", "--goal", "R U", "--max-length", "7"},
                repeated("R U R' F2 U' R2\nB\nU R U R U F2 R U R U", 50));
  checkSameText({"--all", "--engine", "reference"}, scrambles(50, 7), Metric::Qtm);
}

TEST_CASE("cluster: lists too long for one message are complete") {
  checkSameText({"--plus", "7"}, repeated("R2 L2 U2 D2", 4));
}

TEST_CASE("cluster: a cube that is shared by its tasks has all its solutions") {
  const CommandLine words = {"--all", kFifteenMoves};
  const ProcessResult result = runProcess(Ranks().job(words));
  CHECK(result.exitCode == 0);
  CHECK(result.out == runCubestar(words).out);
}

TEST_CASE("cluster: cubes that run out of time give their lower bounds") {
  const ProcessResult result = runProcess(
      Ranks().job({"--timeout", "0.3", "--format", "json"}),
      {.input = repeated(kSuperflip, 3), .environment = {{"CUBESTAR_MPI_ALONE_MS", "100"}}});
  CHECK(result.exitCode == 4);
  const auto objects = objectsOf(result.out);
  REQUIRE(objects.size() == 3);
  for (const auto& object : objects) {
    CHECK(object["status"] == "timeout");
    CHECK(object["lower_bound"] >= 1);
    CHECK(object["lower_bound"] <= 20);
  }
}

TEST_CASE("cluster: cubes that other ranks hand back are carried on to the same lengths") {
  const std::string input = repeated(kFifteenMoves, 2) + scrambles(20, 14);
  const CommandLine words = {"--format", "json"};
  const ProcessResult result = runProcess(
      Ranks().job(words),
      traced({.input = input,
              .environment = {{"CUBESTAR_MPI_DEAL_ALL", "1"}, {"CUBESTAR_MPI_ALONE_MS", "0"}}}));
  CHECK(result.exitCode == 0);
  CHECK(mentions(result.err, "ran out of time"));
  CHECK((essenceOf(result.out) == essenceOf(runCubestar(words, input).out)));
}

TEST_CASE("cluster: nothing is lost or repeated when one rank stalls and is then killed") {
  const TemporaryDirectory folder;
  const std::string first = scrambles(50, 13, 1);
  const std::string second = scrambles(50, 13, 2);
  const std::string input = first + second + scrambles(50, 13, 3);
  const CommandLine words = {"--format", "json", "--output", folder / "out", "--resume"};
  const auto results = [&] { return linesOf(readSmallFile(folder / "out").value_or("")).size(); };

  const Ranks ranks;
  Process job(ranks.job(words), {.input = first, .environment = {{"CUBESTAR_MPI_DEAL_ALL", "1"}}});
  awaitCondition([&] { return results() == 50; });
  const std::string kept = readFile(folder / "out");
  // Idle ranks get cubes in turn, so the stalled one is sure to hold one of these when it dies.
  ranks.signal(2, SIGSTOP);
  job.write(second);
  awaitCondition([&] {
    const auto state = decodeState(readSmallFile(folder / "out.resume").value_or(""));
    return state && state->entriesRead == 100;
  });
  ranks.signal(2, SIGKILL);
  CHECK(job.wait().exitCode != 0);

  const ProcessResult resumed = runProcess(Ranks().job(words), {.input = input});
  INFO(resumed.err);
  CHECK(resumed.exitCode == 0);
  const std::string whole = readFile(folder / "out");
  CHECK(whole.starts_with(kept));
  CHECK((essenceOf(whole) == essenceOf(runCubestar({"--format", "json"}, input).out)));
}

TEST_CASE("cluster: every rank works on a single cube, until it is interrupted") {
  const Ranks ranks;
  Process job(ranks.job({kSuperflip}), unhurried(traced()));
  job.awaitError("rank 1 searched some tasks");
  job.awaitError("rank 2 searched some tasks");
  ranks.signal(0, SIGINT);
  const ProcessResult result = job.wait();
  INFO(result.err);
  CHECK(result.exitCode == 130);
  CHECK(mentions(result.err, "lower bound of"));
}

TEST_CASE("cluster: a rank may use every core, unless the user has bound it") {
  const auto coresUnder = [](const CommandLine& options) {
    const Ranks ranks;
    CommandLine launcher = Ranks::launcher();
    std::erase(launcher, "--oversubscribe");  // With it, Open MPI 5 would not bind by default.
    Process job(launcher + options + ranks.group(1, {}), {.input = "R\n"});
    CHECK(job.readLine() == "R' (1f*)");
    const int cores = ranks.coresOf(0);
    CHECK(job.wait().exitCode == 0);
    return cores;
  };
  CHECK(coresUnder({"--map-by", "node"}) == coresOfProcess(0));
  CHECK(coresUnder({"--bind-to", "hwthread"}) == 1);
  CHECK(coresUnder({"--use-hwthread-cpus", "--map-by", "node:PE=1"}) == 1);
}

TEST_CASE("cluster: a rank without the coordinator's databases ends the job") {
  const TemporaryDirectory other;
  const auto run = [](const fs::path& first, const fs::path& last) {
    const Ranks ranks;
    const ProcessResult result = runProcess(Ranks::launcher() + ranks.group(2, {"R U"}, first) +
                                            CommandLine{":"} + ranks.group(1, {"R U"}, last));
    CHECK(result.exitCode == 3);
    CHECK(result.out.empty());
    CHECK(messagesOf(result).size() == 1);
    return result.err;
  };
  const std::string missing = run(testDatabases(), other.path());
  CHECK(mentions(missing, "rank 2 on "));
  CHECK(mentions(missing, "no htm databases"));
  CHECK(mentions(run(other.path(), testDatabases()), "no htm databases"));

  fs::copy(testDatabases(), other.path());
  REQUIRE(runProcess({generatorProgram(), "build", "--pdb-dir", other.path(), "--memory", "40M"})
              .exitCode == 0);
  const std::string different = run(other.path(), testDatabases());
  CHECK(mentions(different, "rank 2 on "));
  CHECK(mentions(different, "checksums"));
}

TEST_CASE("cluster: help and usage errors are printed once") {
  const ProcessResult help = runProcess(Ranks().job({"solve", "--help"}));
  CHECK(help.exitCode == 0);
  CHECK(mentions(help.out, "--resume"));
  CHECK(help.out == runProcess({solverProgram() + "-mpi", "solve", "--help"}).out);

  const ProcessResult wrong = runProcess(Ranks().job({"--timout", "1"}));
  CHECK(wrong.exitCode == 2);
  CHECK(messagesOf(wrong).size() == 2);
  CHECK(mentions(wrong.err, "--timeout"));
}

}  // namespace cubestar::cli

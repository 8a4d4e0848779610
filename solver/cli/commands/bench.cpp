#include "solver/cli/commands/bench.hpp"

#include <fmt/format.h>

#include <atomic>
#include <random>

#include "common/cube/cube.hpp"
#include "common/cube/step_table.hpp"
#include "common/runtime/parallel.hpp"
#include "common/runtime/stopwatch.hpp"
#include "common/system/size.hpp"
#include "solver/cli/open_solver.hpp"
#include "solver/cli/options.hpp"
#include "solver/library/local_solver.hpp"

namespace cubestar::cli {
namespace {

/// Nanoseconds for each of many independent random reads, with no other work: a probe's floor.
double timeRandomReads(std::span<const std::byte> data) {
  constexpr std::uint64_t kReads = 20'000'000;
  constexpr std::uint64_t kAhead = 128;
  constexpr std::uint64_t kLineBytes = 64;
  const auto lineAt = [&](std::uint64_t i) {
    const std::uint64_t scattered = i * i * 0x9e3779b97f4a7c15 >> 32;
    return &data[(scattered * (data.size() / kLineBytes) >> 32) * kLineBytes];
  };
  const auto readAll = [&] {
    for (std::uint64_t i = 0; i < kReads; ++i) {
      __builtin_prefetch(lineAt(i + kAhead), 0, 0);
      static_cast<void>(*static_cast<const volatile std::byte*>(lineAt(i)));
    }
  };
  readAll();  // Brings the pages in, for the solves as well.
  const Stopwatch stopwatch;
  readAll();
  return stopwatch.seconds() * 1e9 / kReads;
}

/// The probes that refute short lengths for a few fixed cubes. Whole rounds take the same number
/// on any threads and any instruction set.
std::uint64_t signatureOf(Searcher& solver) {
  constexpr int kCubes = 8;
  constexpr int kMovesPastDepth = 6;
  const int depth = solver.heuristics()->joint.depth();
  const int length = depth + kMovesPastDepth * solver.metric().quarterCost();
  std::mt19937_64 random;
  std::uint64_t probes = 0;
  for (int i = 0; i < kCubes; ++i) {
    probes +=
        solver.enumerate(randomCube(random), {}, [](const Moves&) {}, {.maxLength = length}).probes;
  }
  return probes;
}

ExitCode bench(const Arguments& arguments) {
  const SolverOptions options = readSolverOptions(arguments);
  const int count = arguments.integer<int>("count", 1, 1'000'000).value_or(100);
  const std::optional<int> length = arguments.integer<int>("length", 0, options.metric.longest());
  std::mt19937_64 random(arguments.integer<std::uint64_t>("seed").value_or(1));
  std::vector<Cube> cubes(count);
  for (Cube& cube : cubes) {
    cube = length ? Cube(randomMoves(*length, options.metric, random)) : randomCube(random);
  }

  const std::shared_ptr<LocalSolver> solver = openLocalSolver(options);
  const std::shared_ptr<const Heuristics> heuristics = solver->searcher().heuristics();
  const Table& table = *heuristics->tables.joint;
  const JointDatabase& joint = heuristics->joint;
  table.willRead(table.bytes().size());
  table.requireSound(table.bytes().size());
  const double readLimit = timeRandomReads(table.bytes());

  std::atomic<int> next = 0;
  std::atomic<std::uint64_t> probes = 0;
  const Stopwatch stopwatch;
  runOnThreads(options.threads, [&] {
    for (int i = next++; i < count; i = next++) probes += solver->solve(cubes[i], {}).probes;
  });
  const double seconds = stopwatch.seconds();

  const auto print = [](std::string_view name, const std::string& value) {
    fmt::print("{:<22}{}\n", name, value);
  };
  const auto allProbes = static_cast<double>(probes);
  print("joint database", fmt::format("{}, {}, depth {}", toString(options.metric),
                                      formatSize(table.bytes().size()), joint.depth()));
  print("instruction set", std::string(nameOf(joint.instructionSet())));
  print("huge pages", fmt::format("{:.0f} %", 100 * solver->storage().hugePageShare()));
  print("threads", std::to_string(options.threads));
  print("cubes", std::to_string(count));
  print("cubes a second", fmt::format("{:.2f}", count / seconds));
  print("probes a cube", fmt::format("{:.0f}", allProbes / count));
  print("ns a probe", fmt::format("{:.2f} on each thread",
                                  seconds * options.threads * 1e9 / std::max(allProbes, 1.0)));
  print("ns a random read", fmt::format("{:.2f} on one thread: this machine's limit", readLimit));
  print("signature", std::to_string(signatureOf(solver->searcher())));
  return ExitCode::Success;
}

}  // namespace

Command benchCommand() {
  const std::vector<Option> own = {{"count", "N", "how many cubes (default: 100)"},
                                   {"seed", "S", "which cubes (default: 1)"},
                                   {"length", "L", "scrambles of L moves, not random positions"}};
  return {
      .name = "bench",
      .summary = "time the solver on seeded random cubes",
      .usage = {"[OPTIONS]"},
      .description =
          "A probe is one read of a database. The signature is a count of probes that changes "
          "only with the search or the databases. $CUBESTAR_ISA forces an instruction set: "
          "avx512, avx2, ssse3, neon or portable.",
      .options = joinOptions({own, solverOptions()}),
      .examples = {{"cubestar bench --threads 1"}, {"CUBESTAR_ISA=avx2 cubestar bench --count 20"}},
      .run = bench};
}

}  // namespace cubestar::cli

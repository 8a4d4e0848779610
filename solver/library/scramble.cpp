// Random positions of a known optimal length.
//
// A random position is drawn and solved where that often gives the length wanted. For any other
// length random moves are drawn, and kept if they are proved optimal. The number of canonical
// sequences of each length tells which will do, so nothing here knows one metric from another.
#include <fmt/format.h>
#include <xxhash.h>

#include <mutex>
#include <numeric>
#include <random>
#include <unordered_set>

#include "common/cube/step_table.hpp"
#include "cubestar/cubestar.hpp"

namespace cubestar {
namespace {

constexpr double kPositions = 43'252'003'274'489'856'000.0;

/// Once shorter sequences outnumber the positions by this much, few positions are left for longer
/// ones: 1 in 30 needs 19 face turns, which have a ratio of 6, but 1 in 10^11 needs 20.
constexpr double kMostShorterSequences = 10 * kPositions;

/// With this many sequences of a length, a random position is as likely to have that length as
/// random moves are to be optimal.
constexpr double kLeastSequencesForUniform = kPositions / 2;

/// Distinct positions are drawn in order if the chance of any repeat is above this.
constexpr double kNegligibleChance = 1e-6;

/// No metric has so many sequences for each position, at a length that can be exhausted.
constexpr double kMostSequencesOfAPosition = 4;

double sequencesOf(Metric metric, std::optional<int> length) {
  return length ? countSequences(metric, *length).back() : kPositions;
}

/// A solution is for the cube as it is held at the start, so that is how the scramble must end.
Scramble solvedBy(const Moves& solution, Metric metric) {
  return {Cube(solution).inverse(), inverse(solution), solution, lengthOf(solution, metric)};
}

/// Adds every position that `length` more of steps lead to, unless they start on `last`.
void addPositions(const StepTable& table, const Cube& from, std::optional<Axis> last, int length,
                  std::unordered_set<Cube>& positions) {
  if (length == 0) positions.insert(from);
  for (const Axis axis : kAxes) {
    for (const Step& step : table.steps(0, axis)) {
      if (axis == last || step.cost > length) break;
      addPositions(table, from * cubeOf(step.move), axis, length - step.cost, positions);
    }
  }
}

std::uint64_t countPositions(const Solver& solver, int length) {
  std::unordered_set<Cube> positions;
  addPositions(StepTable::of(solver.metric()), Cube(), std::nullopt, length, positions);
  std::erase_if(positions, [&](const Cube& cube) {
    return length > 0 && solver.solve(cube, {.maxLength = length - 1}).status == Status::Optimal;
  });
  return positions.size();
}

[[noreturn]] void refuseCount(const ScrambleOptions& options, Metric metric, std::string_view bound,
                              double positions) {
  throw InputError(fmt::format("{} distinct positions cannot be had: {} has {} {:.0f} of length {}",
                               options.distinct, toString(metric), bound, positions,
                               *options.length));
}

}  // namespace

int longestScramble(Metric metric) {
  const std::vector<double> sequences = countSequences(metric, metric.longest());
  int length = 0;
  for (double within = 1; within <= kMostShorterSequences;) within += sequences[++length];
  return length;
}

void checkScrambleOptions(const ScrambleOptions& options, Metric metric) {
  if (!options.length) return;
  if (const int longest = longestScramble(metric); options.length > longest) {
    throw InputError(fmt::format("the length is at most {} in {}: longer positions are too rare",
                                 longest, toString(metric)));
  }
  const double sequences = options.length < 0 ? 0 : sequencesOf(metric, options.length);
  if (sequences == 0) {
    throw InputError(
        fmt::format("no position has the length {} in {}", *options.length, toString(metric)));
  }
  if (static_cast<double>(options.distinct) > sequences) {
    refuseCount(options, metric, "at most", sequences);
  }
}

struct Scrambler::State {
  Solver solver;
  ScrambleOptions options;
  Metric metric;
  bool uniform;
  bool inOrder;

  std::mutex takenMutex;
  std::unordered_set<Cube> taken;
  std::mutex orderMutex;
  std::vector<Moves> solutionsInOrder;

  /// Each position has a generator of its own, so that it depends on no other.
  [[nodiscard]] std::mt19937_64 generatorOf(std::uint64_t number) const {
    std::uint64_t seed = XXH3_64bits_withSeed(&number, sizeof number, options.seed);
    if (options.length) {
      const std::array key = {*options.length, static_cast<int>(metric.kind()),
                              metric.quarterCost(), metric.halfCost()};
      seed = XXH3_64bits_withSeed(&key, sizeof key, seed);
    }
    return std::mt19937_64(seed);
  }

  /// Where a length counts quarter turns of faces, it has the parity of the corners.
  [[nodiscard]] bool parityRulesOut(const Cube& cube) const {
    return options.length && metric.kind() == Metric::Kind::Face &&
           metric.halfCost() == 2 * metric.quarterCost() &&
           cornerParity(cube) != *options.length / metric.quarterCost() % 2;
  }

  Result tryPosition(std::mt19937_64& random, SearchOptions search) const {
    Cube cube = randomCube(random);
    while (parityRulesOut(cube)) cube = randomCube(random);
    if (options.length) search.maxLength = *options.length;
    return solver.solve(cube, search);
  }

  /// Proving moves optimal needs no search at their own length.
  Result tryMoves(std::mt19937_64& random, const SearchOptions& search) const {
    const Moves solution = inverse(randomMoves(*options.length, metric, random));
    Result result = solver.verify(Cube(solution).inverse(), solution, search);
    result.solution = solution;
    return result;
  }

  bool take(const Moves& solution) {
    if (options.distinct == 0) return true;
    const std::scoped_lock lock(takenMutex);
    return taken.insert(Cube(solution)).second;
  }

  std::optional<Moves> drawSolution(std::uint64_t number, const SearchOptions& search) {
    std::mt19937_64 random = generatorOf(number);
    while (!search.stop.stop_requested()) {
      const Result result = uniform ? tryPosition(random, search) : tryMoves(random, search);
      if (result.status == Status::Optimal &&
          result.length == options.length.value_or(result.length) && take(result.solution)) {
        return result.solution;
      }
    }
    return std::nullopt;
  }

  /// Of two positions that come out alike, the one with the greater number is drawn again.
  std::optional<Moves> drawSolutionInOrder(std::uint64_t number, const SearchOptions& search) {
    const std::scoped_lock lock(orderMutex);
    while (solutionsInOrder.size() < number) {
      std::optional<Moves> next = drawSolution(solutionsInOrder.size() + 1, search);
      if (!next) return std::nullopt;
      solutionsInOrder.push_back(std::move(*next));
    }
    return solutionsInOrder[number - 1];
  }
};

Scrambler::Scrambler(const Solver& solver, const ScrambleOptions& options) {
  const Metric metric = solver.metric();
  checkScrambleOptions(options, metric);
  const double sequences = sequencesOf(metric, options.length);
  const auto wanted = static_cast<double>(options.distinct);
  if (options.length && wanted * kMostSequencesOfAPosition > sequences) {
    const auto positions = static_cast<double>(countPositions(solver, *options.length));
    if (wanted > positions) refuseCount(options, metric, "only", positions);
  }
  state_.reset(new State{solver, options, metric, sequences >= kLeastSequencesForUniform,
                         wanted * wanted > kNegligibleChance * std::min(sequences, kPositions)});
}

std::optional<Scramble> Scrambler::draw(
    std::uint64_t number, const std::stop_token& stop,
    const std::function<void(const Progress&)>& onProgress) const {
  const std::uint64_t distinct = state_->options.distinct;
  if (number == 0 || (distinct != 0 && number > distinct)) {
    throw InputError("positions are numbered from 1, and up to the number of distinct ones");
  }
  const SearchOptions search = {.stop = stop, .onProgress = onProgress};
  const std::optional<Moves> solution = state_->inOrder
                                            ? state_->drawSolutionInOrder(number, search)
                                            : state_->drawSolution(number, search);
  if (!solution) return std::nullopt;
  return solvedBy(*solution, state_->metric);
}

}  // namespace cubestar

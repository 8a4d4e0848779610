// cubestar: optimal solutions for Rubik's cube.
//
// Nothing here prints or exits. Errors are thrown as the subclasses of `cubestar::Error`.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

#include "cubestar/notation.hpp"
#include "cubestar/types.hpp"

namespace cubestar {

struct SolverOptions {
  std::filesystem::path directory;  ///< Empty: $CUBESTAR_PDB_DIR, else the user's data folder.
  Metric metric = Metric::Htm;
  std::uint64_t memory = 0;  ///< Use the largest set within this many bytes. 0: the free memory.
  unsigned threads = 0;      ///< Shared by all calls that run at once. 0: every core.
  bool checkInFull = false;  ///< Check all of the databases at once, not as searches need them.
  bool reference = false;    ///< Use the textbook search, which is practical to about 13 moves.
  std::function<void(std::string_view)> onNotice;  ///< Told when a database is unpacked or mended.
  /// Open the databases only once a search needs them. A part of the cube, a small set of moves or
  /// a deadline needs none.
  bool lazy = false;
  bool inMemory = false;  ///< Generate the databases into memory, and touch no folder.
  /// Told what is being generated, as in "generating joint-htm-4G", and the share that is done.
  std::function<void(std::string_view step, double share)> onBuildProgress;
  std::stop_token stop;  ///< Ends the generating of databases, with StoppedError.
  bool build = false;    ///< Do as `buildDatabases` does before the databases are opened.
  /// A call with `within` or `accept` first builds its large tables, if they are not there.
  bool prepareForDeadlines = false;
  /// Otherwise, whether they are built in the background once they would pay.
  bool prepareInBackground = true;
};

/// Generates the set of `options.memory` bytes (0: 4 GB, or what fits) in `options.directory`, or
/// remakes those of its files that are missing or bad. Only with `checkInFull` does it look for
/// damage beyond their headers. Throws InputError, SystemError or StoppedError.
void buildDatabases(const SolverOptions& options = {});

struct Progress {
  int length;             ///< Solutions of this length are being looked for.
  double fraction;        ///< How much of that is done, from 0 to 1.
  double secondsLeft;     ///< An estimate, for this length.
  std::uint64_t probes;   ///< Database reads so far.
  bool building = false;  ///< `fraction` is of a table that this length needs first.
};

/// Callbacks run on the thread that called the solver. What they throw ends the call.
struct SearchOptions {
  Goal goal;
  MoveSet moves;   ///< The moves allowed. Empty: all that the metric has.
  MoveSet before;  ///< Any product of these turns or rotations may come first, free.
  MoveSet after;   ///< Any product of these may come last, free. They name faces as the goal does.
  int maxLength = std::numeric_limits<int>::max();  ///< Else at most `Metric::longest()`.
  std::optional<std::chrono::duration<double>> timeout;
  std::stop_token stop;
  std::function<void(const Progress&)> onProgress;  ///< Up to ten times a second.
  /// Every two seconds or so of a long search: one line of text from which it can be resumed.
  std::function<void(const std::string&)> onCheckpoint;
  /// A checkpoint to carry on from. One that is damaged, or of another search, is not used.
  std::string checkpoint;
  /// Give the best solution found by then, proved or not. There is always one, late if it must be.
  std::optional<std::chrono::duration<double>> within;
  /// Stop at the first solution of this length or less; if there is none, at a shortest one.
  std::optional<int> accept;
  /// Told each solution that is shorter than those before it.
  std::function<void(const Moves&)> onImprovement;
};

struct ListOptions {
  int plus = 0;                        ///< Also list solutions up to this much longer than optimal.
  std::optional<std::uint64_t> count;  ///< List only the first so many.
  bool unique = false;  ///< One of each class under the position's symmetry and inversion.
  bool best = false;    ///< List the `count` shortest, however long. `plus` is then not used.
};

enum class Status : std::uint8_t {
  Optimal,       ///< `solution` is proved shortest.
  NoSolution,    ///< None within `maxLength`, or with these `moves`.
  NotOptimal,    ///< From `verify`: `solution` is shorter than the one given, and proved shortest.
  NotASolution,  ///< From `verify`: the moves do not reach the goal, or are not all allowed.
  Timeout,
  Stopped,
  Solved,  ///< With `within` or `accept`: `solution` is the best found, and not proved shortest.
};

struct Result {
  Status status = Status::NoSolution;
  Moves solution;
  int length = 0;      ///< Of `solution`, in the solver's metric.
  int lowerBound = 0;  ///< No solution is shorter than this.
  std::uint64_t probes = 0;
  bool complete = true;  ///< From `enumerate`: false if the list was cut short.
};

class LocalSolver;

/// The open databases. Any number of threads may call one solver at once.
class Solver {
 public:
  /// Throws MissingDatabaseError, DatabaseError or SystemError.
  explicit Solver(const SolverOptions& options = {});

  [[nodiscard]] Metric metric() const;

  /// One shortest solution.
  [[nodiscard]] Result solve(const Position& cube, const SearchOptions& options = {}) const;

  /// Passes each solution to `onSolution`: shortest first, then sorted by `Move`. `U D` stands for
  /// `D U` too. The result holds the first. If the time runs out once that is known, the status is
  /// Timeout, `complete` is false and `length` equals `lowerBound`.
  Result enumerate(const Position& cube, const ListOptions& list,
                   const std::function<void(const Moves&)>& onSolution,
                   const SearchOptions& options = {}) const;

  /// Whether `solution` solves the cube, and whether any shorter one does. `crossCheck` repeats
  /// the proof on the inverse position and, up to 12 moves, by the textbook search; it throws
  /// DatabaseError if they disagree.
  [[nodiscard]] Result verify(const Position& cube, const Moves& solution,
                              const SearchOptions& options = {}, bool crossCheck = false) const;

  /// A bound on the length of any solution, read from the databases without a search.
  [[nodiscard]] int lowerBound(const Cube& cube) const;

 private:
  std::shared_ptr<LocalSolver> local_;
};

struct ScrambleOptions {
  std::optional<int>
      length;  ///< The optimal length. Without one, all positions are equally likely.
  std::uint64_t seed = 0;
  std::uint64_t distinct = 0;  ///< Unless it is 0: draw up to this many positions, and none twice.
};

struct Scramble {
  Cube cube;       ///< As it is held at the end of `moves`.
  Moves moves;     ///< A shortest way to make the cube.
  Moves solution;  ///< Their inverse.
  int length = 0;
};

/// Beyond this length, positions are too rare to be drawn.
int longestScramble(Metric metric);
/// Throws InputError if it is plain, with no databases, that such positions cannot be had.
void checkScrambleOptions(const ScrambleOptions& options, Metric metric);

/// Random positions, each with a proved length. Any number of threads may draw at once.
class Scrambler {
 public:
  /// Throws InputError if such positions cannot be had.
  Scrambler(const Solver& solver, const ScrambleOptions& options);

  /// The position with this number, from 1, or nothing once `stop` is requested. The options, the
  /// metric and the number fix it. With `distinct`, ask for each number only once.
  [[nodiscard]] std::optional<Scramble> draw(
      std::uint64_t number, const std::stop_token& stop = {},
      const std::function<void(const Progress&)>& onProgress = {}) const;

 private:
  struct State;
  std::shared_ptr<State> state_;
};

/// The net of the cube as SVG, with blanks in grey, and another after each of up to 500 moves.
std::string drawCube(const Position& cube, const Moves& moves = {});
std::string drawGoal(const Goal& goal);

}  // namespace cubestar

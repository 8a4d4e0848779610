// The values and errors of cubestar's interface. Programs include <cubestar/cubestar.hpp>.
#pragma once

#include <array>
#include <bitset>
#include <compare>
#include <cstdint>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace cubestar {

/// No search goes beyond this many half turns. `Metric::longest` gives that as a length.
inline constexpr int kLongestSolution = 60;

/// How moves are counted: what one move is, and what a quarter and a half turn cost.
class Metric {
 public:
  enum class Kind : std::uint8_t {
    Face,   ///< A move turns one face.
    Slice,  ///< A face or a slice.
    Axial,  ///< A face, or both faces of an axis at once, which cost as the dearer does.
  };

  // NOLINTBEGIN(readability-identifier-naming): they are used as enumerators are.
  static const Metric Htm, Qtm, Stm, Qstm, Atm, Aqtm;
  // NOLINTEND(readability-identifier-naming)

  constexpr Metric() = default;
  /// Throws InputError unless 1 <= quarterCost <= halfCost <= 2 * quarterCost, and halfCost <= 9.
  constexpr Metric(Kind kind, int quarterCost, int halfCost)
      : kind_(kind),
        quarterCost_(static_cast<std::uint8_t>(quarterCost)),
        halfCost_(static_cast<std::uint8_t>(halfCost)) {
    if (quarterCost < 1 || halfCost < quarterCost || halfCost > 9 || halfCost > 2 * quarterCost) {
      refuseCosts();
    }
  }

  [[nodiscard]] constexpr Kind kind() const { return kind_; }
  [[nodiscard]] constexpr int quarterCost() const { return quarterCost_; }
  [[nodiscard]] constexpr int halfCost() const { return halfCost_; }
  /// No search goes beyond this length.
  [[nodiscard]] constexpr int longest() const { return kLongestSolution * halfCost_; }

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the implied 0 for a pointer
  friend auto operator<=>(const Metric&, const Metric&) = default;

 private:
  [[noreturn]] static void refuseCosts();

  Kind kind_ = Kind::Face;
  std::uint8_t quarterCost_ = 1;
  std::uint8_t halfCost_ = 1;
};

inline constexpr Metric Metric::Htm{Kind::Face, 1, 1};
inline constexpr Metric Metric::Qtm{Kind::Face, 1, 2};
inline constexpr Metric Metric::Stm{Kind::Slice, 1, 1};
inline constexpr Metric Metric::Qstm{Kind::Slice, 1, 2};
inline constexpr Metric Metric::Atm{Kind::Axial, 1, 1};
inline constexpr Metric Metric::Aqtm{Kind::Axial, 1, 2};

/// Reads `htm`, `qtm`, `stm`, `qstm`, `atm` or `aqtm`, perhaps with costs, as in `atm:2,3`.
Metric readMetric(std::string_view text);
std::string toString(Metric metric);

enum class Face : std::uint8_t { U, R, F, D, L, B };

/// Which layers a move turns, counted from its face.
enum class Layers : std::uint8_t {
  Outer,      ///< `R`
  Middle,     ///< `M`, `E` and `S`, whose faces are L, D and F.
  Wide,       ///< `r`
  WideWithW,  ///< `Rw`: the same move, spelled the other way.
  All,        ///< `x`, `y` and `z`, whose faces are R, U and F.
};

/// A turn by 1, 2 or 3 clockwise quarters. Its face is named as the cube is held at that moment.
struct Move {
  Face face;
  std::uint8_t quarters;
  Layers layers = Layers::Outer;
  bool free = false;  ///< It is one of the free moves before or after a solution.

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the implied 0 for a pointer
  friend auto operator<=>(const Move&, const Move&) = default;
};

using Moves = std::vector<Move>;

/// As in `R U2 M'`. Free moves stand in parentheses.
std::string toString(const Moves& moves);
/// The moves that undo these.
Moves inverse(const Moves& moves);
/// The cost of the moves as they are written. Rotations and free moves cost nothing.
int lengthOf(const Moves& moves, Metric metric);

/// The moves that a solution may use, or those that are free before or after it.
class MoveSet {
 public:
  MoveSet() = default;
  /// A quarter turn allows every turn of its layers, and a half turn only itself.
  explicit MoveSet(const Moves& named);

  [[nodiscard]] bool empty() const { return members_.none(); }
  /// Either spelling of a wide turn counts as the other.
  [[nodiscard]] bool contains(Move move) const;
  /// Each turn that is allowed, spelled as it was named.
  [[nodiscard]] Moves members() const;
  friend bool operator==(const MoveSet&, const MoveSet&) = default;

 private:
  std::bitset<90> members_;
};

/// As in `U R2 M`: one name for each layer.
std::string toString(const MoveSet& moves);

/// A position, or equally the effect of a sequence of moves. A new one is solved.
struct Cube {
  Cube() = default;
  explicit Cube(Move move);
  /// Slices, wide turns and rotations act on the cube as it is held at the start of the moves.
  explicit Cube(const Moves& moves);

  /// This position, followed by the moves that make `then`.
  Cube operator*(const Cube& then) const;
  [[nodiscard]] Cube inverse() const;
  friend bool operator==(const Cube&, const Cube&) = default;

  /// For cubestar's own use: the encoding may change between releases.
  std::array<std::uint8_t, 32> cubies = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15,
                                         0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
};

/// A cube to be solved. It may have blank stickers: what it shows is solved, and the rest is free.
struct Position {
  // NOLINTNEXTLINE(google-explicit-constructor): a cube is a position with no blanks
  Position(const Cube& whole = {}, std::bitset<54> blankFacelets = {})
      : cube(whole), blanks(blankFacelets) {}
  friend bool operator==(const Position&, const Position&) = default;

  Cube cube;               ///< Any cube that has the stickers shown.
  std::bitset<54> blanks;  ///< By facelet, in the order URFDLB. No centre is blank.
};

/// What counts as solved: one position, or every position in which a repainted cube looks solved.
class Goal {
 public:
  /// 54 facelets that repaint the solved cube. Equal symbols are interchangeable, and `-` is blank.
  using Mask = std::array<char, 54>;

  // NOLINTNEXTLINE(google-explicit-constructor): any position is a goal
  Goal(const Cube& position = {}) : position_(position) {}
  explicit Goal(const Mask& mask) : mask_(mask) {}
  /// The goal of that name, in any case of letters.
  static std::optional<Goal> named(std::string_view name);

  [[nodiscard]] bool isPosition() const { return mask_[0] == 0; }
  [[nodiscard]] const Cube& position() const { return position_; }
  /// Unless it is a position. The mask of `htr` shows only that opposite colours are alike.
  [[nodiscard]] const Mask& mask() const { return mask_; }
  /// Empty unless the goal was named.
  [[nodiscard]] std::string_view name() const;
  friend bool operator==(const Goal&, const Goal&) = default;

 private:
  Cube position_;
  Mask mask_{};
  std::uint8_t number_ = 0;  // Among `namedGoals()`, from 1.
};

struct NamedGoal {
  std::string_view name;
  std::string_view meaning;
};

std::vector<NamedGoal> namedGoals();

/// The base of all that cubestar throws. `what()` names the cause in words meant for users.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Text that is not a cube, a cube that cannot exist, or an option out of range.
class InputError : public Error {
 public:
  using Error::Error;
};

/// A database that is damaged, of another version, or not there.
class DatabaseError : public Error {
 public:
  using Error::Error;
};

/// No database set has been built in the folder for this metric and memory.
class MissingDatabaseError : public DatabaseError {
 public:
  using DatabaseError::DatabaseError;
};

/// Too little memory or disk, or a read or write that failed.
class SystemError : public Error {
 public:
  using Error::Error;
};

/// A stop token ended the building of databases.
class StoppedError : public Error {
 public:
  using Error::Error;
};

}  // namespace cubestar

template <>
struct std::hash<cubestar::Cube> {
  std::size_t operator()(const cubestar::Cube& cube) const noexcept {
    return hash<string_view>()(
        {reinterpret_cast<const char*>(cube.cubies.data()), cube.cubies.size()});
  }
};

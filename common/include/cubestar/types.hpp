// The values and errors of cubestar's interface. Programs include <cubestar/cubestar.hpp>.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <stdexcept>
#include <vector>

namespace cubestar {

/// How moves are counted: a half turn is one move in `Htm` and two in `Qtm`.
enum class Metric : std::uint8_t { Htm, Qtm };

enum class Face : std::uint8_t { U, R, F, D, L, B };

/// A turn of one face by 1, 2 or 3 clockwise quarters.
struct Move {
  Face face;
  std::uint8_t quarters;

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the implied 0 for a pointer
  friend auto operator<=>(const Move&, const Move&) = default;
};

using Moves = std::vector<Move>;

/// A position, or equally the effect of a sequence of moves. A new one is solved.
struct Cube {
  Cube() = default;
  explicit Cube(Move move);
  explicit Cube(const Moves& moves);

  /// This position, followed by the moves that make `then`.
  Cube operator*(const Cube& then) const;
  [[nodiscard]] Cube inverse() const;
  friend bool operator==(const Cube&, const Cube&) = default;

  /// For cubestar's own use: the encoding may change between releases.
  std::array<std::uint8_t, 32> cubies = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15,
                                         0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
};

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

}  // namespace cubestar

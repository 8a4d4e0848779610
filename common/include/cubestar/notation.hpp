// Text to values and back; docs/input.md gives the forms. Programs include <cubestar/cubestar.hpp>.
// Every reader throws InputError, and is safe on any thread.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cubestar/types.hpp"

namespace cubestar {

/// The order in which 54 facelets are written in a row. Nets and Reid's notation have their own.
class FaceletOrder {
 public:
  /// Face by face as URFDLB, each row by row.
  FaceletOrder() = default;
  /// Six face letters such as `ULFRBD`; `rows`, across the net; or `deepcubea`.
  explicit FaceletOrder(std::string_view name);

  /// The number, in the order URFDLB, of the facelet that is written at `place`.
  [[nodiscard]] int operator[](int place) const { return place + shifts_[place]; }
  friend bool operator==(const FaceletOrder&, const FaceletOrder&) = default;

 private:
  std::array<std::int8_t, 54> shifts_{};
};

// GCC takes the scoped `Moves` for a shadow of the type of that name.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wshadow"
/// `Facelets` takes in nets. `Auto` tells the forms apart by their looks.
enum class InputFormat : std::uint8_t { Auto, Moves, Facelets, Reid };
#pragma GCC diagnostic pop

/// How a cube is written.
struct Notation {
  InputFormat format = InputFormat::Auto;
  FaceletOrder order;
};

/// Reads a scramble, 54 facelets, a net or Reid's notation. A scramble with rotations, wide turns
/// or slices gives the position of the cube as it is held at the end.
Cube readCube(std::string_view text, const Notation& notation = {});
/// As `readCube`, but facelets and nets may have blanks, `-` or `?`.
Position readPosition(std::string_view text, const Notation& notation = {});
/// Reads a row of an array of states: any six values, or the stickers' numbers from 0 to 53.
Cube cubeOfColours(std::span<const std::uint8_t, 54> colours, const FaceletOrder& order = {});
/// Reads a name, a position or a mask.
Goal readGoal(std::string_view text, const Notation& notation = {});

/// Reads moves, as the face turns that they equal on the cube as it is held at their start.
Moves readMoves(std::string_view text);
/// Reads the names of moves, as in `R r U M` or `<R, U2>`. Each keeps its layers and spelling.
MoveSet readMoveSet(std::string_view text);
/// Reads moves as they are written. The flags make a first or last group in parentheses `free`.
Moves readSolution(std::string_view text, bool freeFirst = false, bool freeLast = false);
/// Reads a solution whose moves in parentheses are made on the inverse scramble, and gives the
/// plain solution that it stands for.
Moves readNissSolution(std::string_view text);

/// The 54 stickers as letters of URFDLB, face by face in that order, with `-` for a blank.
std::string toFacelets(const Position& position);
/// The 12 edges and 8 corners; the solved cube is `UF UR UB UL DF ... DBR`.
std::string toReid(const Cube& cube);
/// The goal's name, facelets or mask, as `readGoal` reads it.
std::string toString(const Goal& goal);

/// One changed sticker, two swapped ones or one turned face, which would make a cube legal.
struct Correction {
  std::vector<int> facelets;  ///< Those that it changes, numbered in the order URFDLB.
  std::string advice;         ///< As in "D face, top middle: o should probably be r".
  Cube cube;                  ///< What it gives.
};

struct Diagnosis {
  /// The cube as it was given, as `toFacelets` writes one. `-` is also a colour of no centre.
  std::string facelets;
  /// At most three. None if no slip explains the fault, or if many do, as with a flipped edge.
  std::vector<Correction> corrections;
};

/// Looks for the slip in 54 facelets, or a net, that `readPosition` refuses as an impossible cube.
/// For any other text it gives nothing.
std::optional<Diagnosis> diagnose(std::string_view text, const Notation& notation = {});

}  // namespace cubestar

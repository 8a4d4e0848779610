// One cube of the input, cut out of its file but not yet understood.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "cubestar/notation.hpp"

namespace cubestar {

/// What each entry of a file must hold.
enum class Purpose : std::uint8_t { Cubes, CubesAndSolutions };

/// What the user says of the input.
struct InputOptions {
  Purpose purpose = Purpose::Cubes;
  Notation notation;
  std::string column;             ///< The name or number of the one with the cubes, or nothing.
  std::vector<std::string> keep;  ///< The names or numbers of the fields to copy into each result.
  bool niss = false;              ///< A solution's moves in parentheses are on the inverse.
};

/// The question in one of cubestar's own records, as it is written there. Empty: not given.
struct RecordedQuestion {
  std::string metric, goal, moves, before, after;
};

struct KeptValue {
  std::string text;
  bool isJson = false;  ///< It is the text of a JSON value that is no string.
};

/// For a cube given as an argument, fill in `line`, `text` and perhaps `solution`.
struct Entry {
  std::uint64_t line = 0;      ///< Where it starts in the user's file, from 1.
  std::string text;            ///< The cube as written: any bytes, and nine lines for a net.
  std::string solution;        ///< For `Purpose::CubesAndSolutions`.
  std::string error;           ///< If not empty, why no cube could be cut out here.
  std::size_t textColumn = 0;  ///< The characters before `text` in its line, for messages.
  std::size_t solutionColumn = 0;
  RecordedQuestion question;
  /// The value for each name in `InputOptions::keep`; empty if the entry is of no table or object.
  std::vector<KeptValue> kept;
};

using EntrySink = std::function<void(Entry)>;

/// An entry that could not be cut out of `text`, with the start of that for people to know it by.
Entry failedEntry(std::uint64_t line, std::string_view text, std::string error);

/// Passes on the entry, or one for each scramble if bars part several.
void splitAtBars(Entry entry, const EntrySink& sink);

/// Throws InputError, with `entry.error` if there is one. The message gives the column and the
/// cause, and leaves the line to the caller. Safe on any thread.
Position positionOf(const Entry& entry, const InputOptions& options);

/// As `positionOf`, for the solution. The flags are those of `readSolution`.
Moves solutionOf(const Entry& entry, const InputOptions& options, bool freeFirst = false,
                 bool freeLast = false);

}  // namespace cubestar

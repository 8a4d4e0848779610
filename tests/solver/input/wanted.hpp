#pragma once

#include <doctest/doctest.h>

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "solver/input/reader.hpp"

namespace cubestar {

/// An entry's line, and its cube as moves, or "!" and a part of its error. For verify, the
/// solution follows a ">".
struct Wanted {
  std::uint64_t line;
  std::string meaning;
};

inline void checkEntry(const Entry& entry, const Wanted& wanted, const InputOptions& options) {
  INFO("line ", entry.line, ": ", entry.text, "; wanted: ", wanted.meaning);
  CHECK(entry.line == wanted.line);
  try {
    const Cube cube = positionOf(entry, options).cube;
    const Moves solution = solutionOf(entry, options);
    const std::size_t arrow = wanted.meaning.find('>');
    CHECK(cube == readCube(wanted.meaning.substr(0, arrow)));
    if (arrow != std::string::npos) CHECK(toString(solution) == wanted.meaning.substr(arrow + 1));
  } catch (const InputError& error) {
    const std::string message = error.what();
    CAPTURE(message);
    CHECK(wanted.meaning.starts_with('!'));
    CHECK(message.find(wanted.meaning.substr(1)) != std::string::npos);
  }
}

inline void checkFile(const std::string& content, const std::vector<Wanted>& wanted,
                      const InputOptions& options = {}) {
  CAPTURE(content.substr(0, 300));
  const std::vector<Entry> entries = readEntries(content, options);
  std::string all;
  for (const Entry& entry : entries)
    all += std::to_string(entry.line) + ": " + entry.text.substr(0, 60) + " " + entry.error + "\n";
  CAPTURE(all);
  CHECK(entries.size() == wanted.size());
  for (std::size_t i = 0; i < std::min(entries.size(), wanted.size()); ++i)
    checkEntry(entries[i], wanted[i], options);
}

}  // namespace cubestar

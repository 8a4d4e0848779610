#pragma once

#include "common/cli/command.hpp"

namespace cubestar::cli {

/// A program with every kind of option, and text that roff and the shells would misread.
inline Program sampleProgram() {
  const Option count = {"count", "N", "at most so many"};
  const Command solve = {
      .name = "solve",
      .summary = "find shortest solutions",
      .usage = {"[OPTIONS] CUBE...", "[OPTIONS] --file FILE"},
      .description = "Primes are as in R'.\n.A paragraph may start with a stop.",
      .options = {{"all", "", "every solution [it's slow]"},
                  count,
                  {"file", "FILE", "read cubes from there", {}, 'f'},
                  {"format", "", "how to print", {"text", "json"}},
                  {"pdb-dir", "DIR",
                   "a help text that is far too long to fit on one line of a terminal, and so "
                   "goes on in the next"}},
      .examples = {{"sample \"R U'\"", "one cube"}},
      .maxPositional = kAnyNumber};
  const Command show = {.name = "show",
                        .summary = "draw a cube's net",
                        .options = {{"svg", "FILE", "draw there"}},
                        .maxPositional = 1};
  const Command scramble = {.name = "scramble", .summary = "make cubes", .options = {count}};
  return {.name = "sample",
          .summary = "a sample",
          .commands = {solve, show, scramble},
          .defaultCommand = "solve"};
}

}  // namespace cubestar::cli

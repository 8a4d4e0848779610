#include <doctest/doctest.h>

#include <string>

#include "tests/solver/cli/solving.hpp"

namespace cubestar::cli {
namespace {

TEST_CASE("prompt: a cube is typed face by face, with help, and quit leaves") {
  Process person(commandOf({"--threads", "1"}), {.terminal = true});
  const auto answer = [&](const std::string& line, const char* nextPrompt) {
    person.write(line + "\n");
    return person.readUntil(nextPrompt);
  };
  person.readUntil("cube> ");
  CHECK(mentions(answer("help", "cube> "), "one face at a time"));
  CHECK(mentions(answer("faces", "U> "), "tip the cube towards you"));
  answer("wwg wwg wwg", "R> ");
  CHECK(mentions(answer("rrrrrrrr", "R> "), "that was 8"));
  answer("rrrrrrrrr", "F> ");
  answer("ggyggyggy", "D> ");
  answer("yybyybyyb", "L> ");
  answer("ooooooooo", "B> ");
  CHECK(mentions(answer("wbbwbbwbb", "cube> "), "R' (1f*)"));
  person.write("quit\n");
  CHECK(person.wait().exitCode == 0);
}

TEST_CASE("prompt: the arrow keys bring back a line, and move in it") {
  Process person(commandOf({"--threads", "1"}), {.terminal = true});
  person.readUntil("cube> ");
  person.write("R U\n");
  person.readUntil("U' R' (2f*)");
  person.readUntil("cube> ");
  person.write("\x1B[A\x1B[DF \n");
  CHECK(mentions(person.readUntil("f*)"), "U' F' R' (3f*)"));
  person.write("quit\n");
  CHECK(person.wait().exitCode == 0);
}

}  // namespace
}  // namespace cubestar::cli

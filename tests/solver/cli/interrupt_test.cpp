#include <doctest/doctest.h>

#include <csignal>

#include "tests/solver/cli/solving.hpp"

namespace cubestar::cli {
namespace {

TEST_CASE("interrupt: the program dies of the signal, so that a shell's loop ends too") {
  for (const int signal : {SIGINT, SIGTERM}) {
    // With no time to save its work, it dies on the thread that took the signal.
    for (const char* seconds : {"300", "0"}) {
      Process process(commandOf({}),
                      {.input = "R\n", .environment = {{"CUBESTAR_STOP_SECONDS", seconds}}});
      REQUIRE(process.readLine() == "R' (1f*)");
      process.signal(signal);
      if (seconds[0] != '0') process.awaitError("interrupted");
      CHECK(process.wait().signal == signal);
    }
  }
}

TEST_CASE("interrupt: signals that were ignored stay ignored") {
  for (const char* script : {R"(trap '' INT; exec "$@")", R"(trap '' INT TERM; exec "$@")"}) {
    CommandLine command = commandOf({});
    command.insert(command.begin(), {"sh", "-c", script, "sh"});
    Process process(command, {.input = "R\n"});
    REQUIRE(process.readLine() == "R' (1f*)");
    process.signal(SIGINT);
    process.write("U\n");
    CHECK(process.readLine() == "U' (1f*)");
    CHECK(process.wait().exitCode == 0);
  }
}

}  // namespace
}  // namespace cubestar::cli

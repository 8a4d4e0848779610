#include "common/cli/status_line.hpp"

#include <doctest/doctest.h>

#include <array>
#include <cmath>

namespace cubestar::cli {
namespace {

TEST_CASE("status line: nothing reaches a pipe") {
  std::array<int, 2> ends{};
  REQUIRE(pipe(ends.data()) == 0);
  {
    StatusLine line(ends[1]);
    CHECK_FALSE(line.due());
    line.show("working");
  }
  close(ends[1]);
  char byte = 0;
  CHECK(read(ends[0], &byte, 1) == 0);
  close(ends[0]);
}

TEST_CASE("status line: a bar keeps its width") {
  CHECK(progressBar(0.25, 8) == "[##------]  25%");
  CHECK(progressBar(0.999, 4) == "[###-]  99%");
  CHECK(progressBar(7, 4) == "[####] 100%");
  CHECK(progressBar(-1, 4) == "[----]   0%");
  CHECK(progressBar(NAN, 4) == "[----]   0%");
}

TEST_CASE("status line: durations have two units at most") {
  CHECK(formatDuration(0.44) == "0.4 s");
  CHECK(formatDuration(9.99) == "10 s");
  CHECK(formatDuration(59.7) == "1 min 00 s");
  CHECK(formatDuration(185) == "3 min 05 s");
  CHECK(formatDuration(7800) == "2 h 10 min");
  CHECK(formatDuration(76 * 3600) == "3 d 4 h");
  CHECK(formatDuration(INFINITY) == "?");
}

}  // namespace
}  // namespace cubestar::cli

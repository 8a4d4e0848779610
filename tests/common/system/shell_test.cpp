#include "common/system/shell.hpp"

#include <doctest/doctest.h>

#include "tests/support/process.hpp"

namespace cubestar {

TEST_CASE("shell: a quoted word comes back from the shell as it was") {
  for (const std::string text :
       {"", "a b", "it's", "$HOME", "`id`", "a;b", "~", "*", "a\nb", "\\"}) {
    CHECK(runProcess({"sh", "-c", "printf '[%s]' " + shellQuoted(text)}).out == '[' + text + ']');
  }
  CHECK(shellQuoted("/data/cube-star_1.0") == "/data/cube-star_1.0");
}

}  // namespace cubestar

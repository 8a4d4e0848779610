#include <doctest/doctest.h>

#include "tests/support/process.hpp"
#include "tests/support/temporary_directory.hpp"

namespace cubestar::cli {
namespace {

ProcessResult draw(const std::filesystem::path& file, const ProcessOptions& options = {}) {
  return runProcess({solverProgram(), "show", "B", "--svg", file}, options);
}

TEST_CASE("svg file: a link is judged by the file that it leads to, and stays a link") {
  const TemporaryDirectory folder;
  writeFile(folder / "notes.txt", "mine\n");
  std::filesystem::create_symlink("notes.txt", folder / "notes.svg");
  CHECK(draw(folder / "notes.svg").exitCode == 2);
  create_hard_link(folder / "notes.txt", folder / "hard.svg");
  CHECK(draw(folder / "hard.svg").exitCode == 0);
  CHECK(readFile(folder / "notes.txt") == "mine\n");

  std::filesystem::create_symlink("picture.svg", folder / "link");
  for (int time = 0; time < 2; ++time) {
    CHECK(draw(folder / "link").exitCode == 0);
    CHECK(is_symlink(folder / "link"));
    CHECK(readFile(folder / "picture.svg") == draw("-").out);
  }
  std::filesystem::create_symlink("loop.svg", folder / "loop.svg");
  CHECK(draw(folder / "loop.svg").exitCode == 3);
}

TEST_CASE("svg file: a failed write leaves things as they were") {
  const TemporaryDirectory folder;
  writeFile(folder / "good.svg", "<svg/>");
  writeFile(folder / "empty.svg", "");
  for (const char* name : {"good.svg", "empty.svg", "new.svg"}) {
    CHECK(draw(folder / name, {.limits = {{RLIMIT_FSIZE, 100}}}).exitCode == 3);
  }
  CHECK(readFile(folder / "good.svg") == "<svg/>");
  CHECK(readFile(folder / "empty.svg").empty());
  CHECK(folder.names() == std::set<std::string>{"empty.svg", "good.svg"});
}

TEST_CASE("svg file: a replaced picture keeps its permissions, and a pipe is written to") {
  const TemporaryDirectory folder;
  const auto ownerOnly = std::filesystem::perms::owner_read | std::filesystem::perms::owner_write;
  writeFile(folder / "a.svg", "<svg/>");
  permissions(folder / "a.svg", ownerOnly);
  CHECK(draw(folder / "a.svg").exitCode == 0);
  CHECK(status(folder / "a.svg").permissions() == ownerOnly);
  const CommandLine piped = {"sh", "-c", R"("$0" show B --svg /dev/stdout | cat)", solverProgram()};
  CHECK(runProcess(piped).out.starts_with(readFile(folder / "a.svg")));
}

}  // namespace
}  // namespace cubestar::cli

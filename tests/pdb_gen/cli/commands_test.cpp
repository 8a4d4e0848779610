#include <doctest/doctest.h>
#include <fmt/format.h>

#include "common/pdb/joint_database.hpp"
#include "common/store/archive.hpp"
#include "solver/library/storage.hpp"
#include "tests/support/database_copy.hpp"
#include "tests/support/test_databases.hpp"

namespace cubestar {

namespace fs = std::filesystem;

TEST_CASE("cubestar-pdb: build leaves a sound set alone, in silence") {
  const DatabaseCopy copy;
  const File joint(copy / kJointImage);
  const ProcessResult result = copy.build();
  CHECK(result.exitCode == 0);
  CHECK(result.out.empty());
  CHECK(result.err.empty());
  CHECK(joint.status().st_nlink == 1);
}

TEST_CASE("cubestar-pdb: build draws a bar on a terminal and plain lines elsewhere") {
  const DatabaseCopy copy;
  fs::remove(copy / kJointImage);
  const std::string lines = copy.build().err;
  CHECK(mentions(lines, "unpacking joint-htm-32M: done"));
  CHECK(lines.find_first_of("\r\x1b") == std::string::npos);
  fs::remove(copy / kJointImage);
  CHECK(mentions(copy.build({.terminal = true}).out, "unpacking joint-htm-32M ["));
}

TEST_CASE(
    "cubestar-pdb: sizes and metrics share a folder, and the solver takes the largest allowed") {
  const DatabaseCopy copy;
  fs::copy(testDatabases(Metric::Qtm), copy.path());
  const ProcessResult result =
      runProcess(copy.generator({"build", "--memory", "40.5M", "--threads", "1"}));
  CHECK(result.exitCode == 0);
  CHECK_FALSE(mentions(result.err, "corners"));
  for (const char* name : {"joint-htm-8G.pdb.bak", "joint-htm-1M.pdb", "joint-htm-2000M.pdb"}) {
    writeFile(copy / name, "not one of ours");
  }

  const auto setFor = [&](Metric metric, std::uint64_t memory) {
    return openStorage({copy.path(), metric, memory})->setMemory();
  };
  CHECK(setFor(Metric::Htm, 0) == 40'000'000);
  CHECK(setFor(Metric::Htm, 40'500'000) == 40'000'000);
  CHECK(setFor(Metric::Htm, kLeastMemory) == kLeastMemory);
  CHECK(setFor(Metric::Qtm, 0) == kLeastMemory);
}

TEST_CASE("cubestar-pdb: pack drops the images, and info and check work with or without them") {
  const DatabaseCopy copy;
  const std::uint64_t checksum = testTables().joint->checksum();
  for (const bool packed : {false, true}) {
    if (packed) CHECK(runProcess(copy.generator({"pack"})).exitCode == 0);
    const ProcessResult info = runProcess(copy.generator({"info"}));
    CHECK(info.exitCode == 0);
    CHECK(mentions(info.out, fmt::format("{:016x}", checksum)));
    CHECK(mentions(info.out, packed ? "not unpacked" : "mean 8.764"));  // Korf's, for the corners.
    const ProcessResult check = runProcess(copy.generator({"check"}));
    CHECK(check.exitCode == 0);
    CHECK(mentions(check.out, "joint-htm-32M: ok (checksums, and admissible"));
    CHECK(isThere(copy / kJointImage) == !packed);
  }
  CHECK(copy.solve().out == kAnswer);
  CHECK(copy.isWholeAndTidy());
}

TEST_CASE("cubestar-pdb: check finds a database that has the right checksums and wrong bounds") {
  const DatabaseCopy copy(DatabaseCopy::Files::ArchivesOnly);
  const DatabaseFiles joint = SetName(copy.path(), Metric::Htm, kLeastMemory).databases()[2];
  std::vector<std::byte> empty(joint.layout.bytes);
  std::ranges::copy(testTables().joint->bytes().first(sizeof(LevelTable)), empty.begin());
  Archive::write(joint, empty, hashChunks(empty, {1}), {1});
  const ProcessResult result = runProcess(copy.generator({"check"}));
  CHECK(result.exitCode == 3);
  CHECK(mentions(result.out, "joint-htm-32M: FAILED"));
  CHECK(mentions(result.err, "overestimates"));
}

TEST_CASE("cubestar-pdb: the folder comes from the environment, and an empty one is exit code 3") {
  using Environment = std::map<std::string, std::string>;
  const TemporaryDirectory folder;
  const std::string base = folder.path();
  const std::map<std::string, Environment> cases = {
      {base + " ", {{"CUBESTAR_PDB_DIR", base}, {"XDG_DATA_HOME", "/proc/none"}}},
      {base + "/cubestar ", {{"XDG_DATA_HOME", base}}},
      {base + "/.local/share/cubestar ", {{"XDG_DATA_HOME", ""}, {"HOME", base}}}};
  for (const auto& [directory, environment] : cases) {
    for (const char* command : {"info", "check", "pack"}) {
      ProcessResult result =
          runProcess({generatorProgram(), command}, {.environment = environment});
      CHECK(result.exitCode == 3);
      result.err.back() = ' ';
      CHECK(mentions(result.err, "cubestar-pdb build --pdb-dir " + directory));
    }
  }
  CHECK(folder.names().empty());
}

TEST_CASE("cubestar-pdb: a size out of range is a wrong call, and makes nothing") {
  const TemporaryDirectory folder;
  for (const char* memory : {"4", "31M", "65G", "lots"}) {
    CHECK(runProcess({generatorProgram(), "build", "--pdb-dir", folder / "new", "--memory", memory})
              .exitCode == 2);
  }
  CHECK(folder.names().empty());
}

}  // namespace cubestar

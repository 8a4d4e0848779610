// Folders of format 1, as release 0.1.0 wrote them.
#include <doctest/doctest.h>

#include "common/store/frames.hpp"
#include "common/store/header.hpp"
#include "cubestar/cubestar.hpp"
#include "tests/support/database_copy.hpp"

namespace cubestar {
namespace {

namespace fs = std::filesystem;

struct OldDatabase {
  const char* image;
  /// The header of that release's file, word for word. Its data are never read, so zeros will do.
  std::array<std::uint64_t, 6> header;
};

// The edges go the same way, but take seconds to generate.
constexpr std::array<OldDatabase, 2> kOldDatabases = {
    {{kCornerImage, {0x5241545345425543, 0x1, 0, 0x2e2f78, 0x3b66252dc69cf6bb, 0x68b50be34b1418d7}},
     {kJointImage,
      {0x5241545345425543, 0x200000001, 0x800000000, 0x600000, 0x9c71ad98a45c7e0b,
       0x62857ac39db781db}}}};

void makeOld(const DatabaseCopy& copy, const OldDatabase& old, bool withImage, bool withArchive) {
  const fs::path image = copy / old.image;
  const fs::path archive = image.string() + ".zst";
  const auto header = std::as_bytes(std::span(old.header));
  fs::remove(image);
  fs::remove(archive);
  if (withImage) {
    File(image, O_WRONLY | O_CREAT).writeAt(0, header);
    fs::resize_file(image, kDataOffset + old.header[3]);
    writeFile(copy / ("." + std::string(old.image) + ".stamp"), "size 1 inode 2");
  }
  if (withArchive) File(archive, O_WRONLY | O_CREAT).writeAt(0, FrameEncoder().encode(header));
}

}  // namespace

TEST_CASE("migration: the solver remakes old files in place, unasked, and says so once") {
  const DatabaseCopy copy;
  makeOld(copy, kOldDatabases[0], true, true);
  makeOld(copy, kOldDatabases[1], false, true);
  const ProcessResult result = copy.solve();
  CHECK(result.out == kAnswer);
  CHECK(mentions(result.err, "corners-htm.pdb has format 1, of an earlier release; remaking it"));
  CHECK(mentions(result.err, "joint-htm-32M.pdb.zst has format 1"));
  CHECK(copy.isWholeAndTidy());
  CHECK(copy.solve().err.empty());
}

TEST_CASE("migration: so do the library and cubestar-pdb build, while info only reports them") {
  const DatabaseCopy copy;
  makeOld(copy, kOldDatabases[0], true, false);
  std::string notices;
  const Solver solver({.directory = copy.path(), .onNotice = [&](auto line) { notices += line; }});
  CHECK(solver.solve(readCube("R U")).length == 2);
  CHECK(mentions(notices, "format 1"));
  CHECK(copy.isWholeAndTidy());

  makeOld(copy, kOldDatabases[0], true, true);
  CHECK(mentions(runProcess(copy.generator({"info"})).out, "format 1"));
  CHECK(copy.build().exitCode == 0);
  CHECK(copy.isWholeAndTidy());
}

TEST_CASE("migration: a read-only folder stays as it is, and the solver generates into memory") {
  const DatabaseCopy copy;
  makeOld(copy, kOldDatabases[0], true, true);
  const std::string before = readFile(copy / kCornerArchive);
  fs::permissions(copy.path(), fs::perms::owner_read | fs::perms::owner_exec);
  for (const char* build : {"0", "1"}) {
    const ProcessResult result =
        copy.solve({.environment = {{"CUBESTAR_BUILD", build}}, .unprivileged = true});
    CHECK(result.out == kAnswer);
    CHECK(mentions(result.err, "generating corners-htm.pdb in memory"));
  }
  CHECK(readFile(copy / kCornerArchive) == before);
}

}  // namespace cubestar

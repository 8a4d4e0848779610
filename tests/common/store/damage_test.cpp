// The real programs, given damaged files.
#include <doctest/doctest.h>
#include <fmt/format.h>

#include <functional>

#include "common/store/archive.hpp"
#include "common/store/database_set.hpp"
#include "tests/support/database_copy.hpp"

namespace cubestar {
namespace {

namespace fs = std::filesystem;

/// Damage as a failing disk does it: with no trace in the file's size, inode or change time.
void rot(const DatabaseCopy& copy, const std::string& name, std::uint64_t offset) {
  const File file(copy / name);
  const auto changeTime = [&] {
    return fmt::format("{}.{:09}", file.status().st_ctim.tv_sec, file.status().st_ctim.tv_nsec);
  };
  const fs::path stampPath = copy / fmt::format(".{}.stamp", name);
  std::string stamp = readFile(stampPath);
  const std::string before = changeTime();
  copy.flipBit(name, offset);
  writeFile(stampPath, stamp.replace(stamp.find(before), before.size(), changeTime()));
}

void checkMends(const ProcessResult& result, const std::string& fault) {
  CHECK(result.exitCode == 0);
  CHECK_MESSAGE(mentions(result.err, fault), result.err);
  CHECK(mentions(result.err, "remaking it"));
}

}  // namespace

TEST_CASE("damage: a bad image is remade from its archive, with a line that says why") {
  const DatabaseCopy copy;
  REQUIRE(copy.solve().out == kAnswer);
  const fs::path image = copy / kJointImage;
  const std::uint64_t size = fs::file_size(image);
  const std::vector<std::pair<std::string, std::function<void()>>> cases = {
      {"is damaged: its data fail", [&] { copy.flipBit(kJointImage, kDataOffset); }},
      {"is damaged: its data fail", [&] { copy.flipBit(kJointImage, size - 1, 7); }},
      {"is damaged between", [&] { copy.flipBit(kJointImage, kDataOffset - 1); }},
      {"has a damaged header", [&] { copy.flipBit(kJointImage, 33); }},
      {"has format version", [&] { copy.flipBit(kJointImage, 9); }},
      {"is truncated", [&] { fs::resize_file(image, size - 1); }},
      {"is too long", [&] { fs::resize_file(image, size + 1); }},
      {"is too short", [&] { fs::resize_file(image, 0); }},
      {"is not a cubestar database", [&] { writeFile(image, std::string(size, 'x')); }},
      {"holds another database", [&] { writeFile(image, readFile(copy / kCornerImage)); }}};
  for (const auto& [fault, damage] : cases) {
    damage();
    const ProcessResult result = copy.solve();
    checkMends(result, fmt::format("{} {}", image.string(), fault));
    CHECK(result.out == kAnswer);
    CHECK(copy.isIntact(kJointImage));
  }
  CHECK(copy.solve().err.empty());
  CHECK(copy.isWholeAndTidy());
}

TEST_CASE("damage: an image that is sound in itself must also belong to its archive") {
  const DatabaseCopy copy;
  const DatabaseFiles corners = SetName(copy.path(), Metric::Htm, kLeastMemory).databases()[0];
  const std::vector<std::byte> zeros(corners.layout.bytes);
  const File image(corners.image, O_WRONLY);
  image.writeAt(0, encodeHeader({corners.layout, checksumOf(zeros, {1})}));
  image.writeAt(kDataOffset, zeros);
  checkMends(copy.solve(), "does not belong");
  CHECK(copy.isWholeAndTidy());
}

TEST_CASE("damage: with both files bad there is no answer, and the command given mends them") {
  const DatabaseCopy copy;
  const TemporaryDirectory parent;
  const fs::path awkward = parent / "Ernő's $cubes";
  fs::create_directory_symlink(copy.path(), awkward);
  copy.flipBit(kCornerImage, kDataOffset + 1000);
  SUBCASE("altered") { copy.flipBit(kCornerArchive, 10'000); }
  SUBCASE("renamed") { writeFile(copy / kCornerArchive, readFile(copy / kJointArchive)); }

  const ProcessResult result = runProcess({solverProgram(), "R U F", "--pdb-dir", awkward});
  CHECK(result.exitCode == 3);
  CHECK(result.out.empty());
  CHECK(mentions(result.err, (awkward / kCornerArchive).string()));
  const std::string command = result.err.substr(result.err.rfind("cubestar-pdb build"));
  const std::string programs = fs::path(generatorProgram()).parent_path();
  CHECK(runProcess({"/bin/sh", "-c", command}, {.environment = {{"PATH", programs}}}).exitCode ==
        0);
  CHECK(copy.isWholeAndTidy());
}

TEST_CASE("damage: solve does not read an unchanged image, but verify and check do") {
  const DatabaseCopy copy;
  REQUIRE(copy.build().exitCode == 0);
  rot(copy, kJointImage, fs::file_size(copy / kJointImage) - 1);
  CHECK(copy.solve().err.empty());
  SUBCASE("verify") {
    checkMends(runProcess(copy.solver({"verify", "R U F", "F' U' R'"})), "fail their checksum");
  }
  SUBCASE("check") {
    CHECK(runProcess(copy.generator({"check"})).exitCode == 3);
    checkMends(copy.solve(), "fail their checksum");
  }
  CHECK(copy.isWholeAndTidy());
}

TEST_CASE("damage: a rotten image is never made into an archive") {
  const DatabaseCopy copy;
  REQUIRE(copy.build().exitCode == 0);
  rot(copy, kCornerImage, kDataOffset + 1000);
  fs::remove(copy / kCornerArchive);
  checkMends(copy.build(), "fail their checksum");
  CHECK(copy.isWholeAndTidy());
}

TEST_CASE("damage: pack keeps an image whose archive has rotted, and build then mends that") {
  const DatabaseCopy copy;
  REQUIRE(copy.build().exitCode == 0);
  rot(copy, kJointArchive, 100'000);
  const ProcessResult pack = runProcess(copy.generator({"pack"}));
  CHECK(pack.exitCode == 3);
  CHECK(mentions(pack.err, kJointArchive));
  CHECK(copy.isIntact(kJointImage));

  const ProcessResult build = copy.build();
  checkMends(build, kJointArchive);
  CHECK_FALSE(mentions(build.err, "generating"));
  CHECK(copy.isWholeAndTidy());
}

TEST_CASE("damage: a write into an image in use is noticed, and its replacement is let be") {
  const DatabaseCopy copy;
  const DatabaseSet set({.directory = copy.path()});
  fs::remove(copy / kCornerImage);
  CHECK_NOTHROW(set.requireUnchanged());
  copy.flipBit(kJointImage, kDataOffset);
  CHECK_THROWS_AS(set.requireUnchanged(), DatabaseError);
}

}  // namespace cubestar

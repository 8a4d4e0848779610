// The real programs, given damaged files.
#include <doctest/doctest.h>
#include <fmt/format.h>

#include <functional>

#include "common/store/archive.hpp"
#include "tests/support/database_copy.hpp"

namespace cubestar {
namespace {

namespace fs = std::filesystem;

/// `verify` reads all of each image before it starts.
ProcessResult verify(const DatabaseCopy& copy) {
  return runProcess(copy.solver({"verify", "R U F", "F' U' R'"}));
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
    checkMends(verify(copy), fmt::format("{} {}", image.string(), fault));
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
  writeImageHead(image, zeros.size(), hashChunks(zeros, {1}));
  image.writeAt(kDataOffset, zeros);
  checkMends(copy.solve(), "does not belong");
  CHECK(copy.isWholeAndTidy());
}

TEST_CASE("damage: with both files bad there is no answer, and the command given mends them") {
  const DatabaseCopy copy;
  const TemporaryDirectory parent;
  const fs::path awkward = parent / "Ernő's $cubes";
  fs::create_directory_symlink(copy.path(), awkward);
  copy.flipBit(kCornerImage, kHeaderBytes);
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

TEST_CASE("damage: a hole in the joint database, or its truncation, stars no wrong answer") {
  const DatabaseCopy copy;
  const std::string cube = "R U F D L B R2 U' F2 D' L2 B'\n";
  const std::string answer = runProcess(copy.solver({"solve"}), {.input = cube}).out;
  REQUIRE(mentions(answer, "(12f*)"));
  const fs::path image = copy / kJointImage;
  const auto zeroUnseen = [&] {
    const auto modified = fs::last_write_time(image);
    const std::uint64_t start = kDataOffset + kChunkBytes;
    File(image, O_WRONLY).writeAt(start, std::vector<std::byte>(fs::file_size(image) - start));
    fs::last_write_time(image, modified);
  };
  std::function<void()> inUse = [] {};
  SUBCASE("at rest") { zeroUnseen(); }
  SUBCASE("overwritten in use") { inUse = zeroUnseen; }
  SUBCASE("truncated in use") {
    inUse = [&] { fs::resize_file(image, kDataOffset); };
  }
  Process solver(copy.solver({"solve"}));
  solver.write("R\n");
  solver.readLine();
  inUse();
  solver.write(cube);
  const ProcessResult result = solver.wait();
  CHECK(mentions(result.err, "remaking it from"));
  CHECK(result.exitCode == 0);
  CHECK(mentions(result.out, "(12f*)"));
  CHECK(copy.isWholeAndTidy());
}

TEST_CASE("damage: a rotten image is never made into an archive") {
  const DatabaseCopy copy;
  copy.flipBit(kCornerImage, kDataOffset + 1000);
  fs::remove(copy / kCornerArchive);
  checkMends(copy.build(), "fail their checksum");
  CHECK(copy.isWholeAndTidy());
}

TEST_CASE("damage: pack keeps an image whose archive has rotted, and build then mends that") {
  const DatabaseCopy copy;
  copy.flipBit(kJointArchive, 100'000);
  const ProcessResult pack = runProcess(copy.generator({"pack"}));
  CHECK(pack.exitCode == 3);
  CHECK(mentions(pack.err, kJointArchive));
  CHECK(copy.isIntact(kJointImage));

  const ProcessResult build = copy.build();
  checkMends(build, kJointArchive);
  CHECK_FALSE(mentions(build.err, "generating"));
  CHECK(copy.isWholeAndTidy());
}

}  // namespace cubestar

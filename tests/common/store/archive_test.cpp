#include "common/store/archive.hpp"

#include <doctest/doctest.h>
#include <sys/resource.h>
#include <zstd.h>

#include <random>

#include "common/store/image.hpp"
#include "tests/support/temporary_directory.hpp"

namespace cubestar {
namespace {

/// A made-up database in which a quarter of the bits are ones.
struct Sample : TemporaryDirectory {
  explicit Sample(std::size_t bytes)
      : files{{.kind = Kind::Joint, .bytes = bytes}, path() / "a.pdb", path() / "a.pdb.zst"},
        data(bytes) {
    std::mt19937 random(1);
    for (std::byte& byte : data) {
      const unsigned bits = random();
      byte = static_cast<std::byte>(bits & (bits >> 8));
    }
  }

  void write(unsigned threads) const {
    Archive::write(files, data, hashChunks(data, {threads}), {threads});
  }

  DatabaseFiles files;
  std::vector<std::byte> data;
};

}  // namespace

TEST_CASE("archive: zstd unpacks it to the image, and its bytes do not depend on the threads") {
  const Sample sample(3 * kChunkBytes + 1000);
  sample.write(1);
  const std::string archive = readFile(sample.files.archive);
  sample.write(5);
  CHECK((readFile(sample.files.archive) == archive));
  CHECK(archive.size() < 0.83 * sample.data.size());  // The entropy is 0.811 bits a bit.

  unpackImage(sample.files, Archive(sample.files), {3});
  const Image image(sample.files, 1);
  CHECK(std::ranges::equal(image.bytes(), sample.data));
  CHECK(reinterpret_cast<std::uintptr_t>(image.bytes().data()) % kHugePageBytes == 0);
  CHECK(std::ranges::equal(unpackIntoMemory(Archive(sample.files), {3})->bytes(), sample.data));

  std::string unpacked(imageBytes(sample.files.layout), 'x');
  CHECK(ZSTD_decompress(unpacked.data(), unpacked.size(), archive.data(), archive.size()) ==
        unpacked.size());
  CHECK((unpacked == readFile(sample.files.image)));
}

TEST_CASE("archive: no altered byte and no truncation gives other data") {
  const Sample sample(64);
  sample.write(1);
  const std::string sound = readFile(sample.files.archive);
  const auto givesOtherData = [&](const std::string& bytes) {
    writeFile(sample.files.archive, bytes);
    try {
      return !std::ranges::equal(unpackIntoMemory(Archive(sample.files), {1})->bytes(),
                                 sample.data);
    } catch (const DatabaseError&) {
      return false;
    }
  };
  for (std::size_t i = 0; i < sound.size(); ++i) {
    CAPTURE(i);
    std::string altered = sound;
    altered[i] ^= 1 << (i % 8);
    CHECK_FALSE(givesOtherData(altered));
    if (i % 8 != 0) continue;
    writeFile(sample.files.archive, sound.substr(0, i));
    CHECK_THROWS_AS(Archive(sample.files).check({1}), DatabaseError);
  }
}

TEST_CASE("archive: sound frames around the wrong data fail the header's checksum") {
  Sample sample(1000);
  const ChunkHashes hashes = hashChunks(sample.data, {1});
  sample.data[500] ^= std::byte{1};
  Archive::write(sample.files, sample.data, hashes, {1});
  CHECK_THROWS_AS(unpackImage(sample.files, Archive(sample.files), {1}), DatabaseError);
  CHECK_FALSE(isThere(sample.files.image));
}

TEST_CASE("archive: a write that fails half way stops all threads and leaves what was there") {
  const Sample sample(8 * kChunkBytes);
  sample.write(4);
  const Archive archive(sample.files);
  const std::set<std::string> names = sample.names();

  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit low{3 * kChunkBytes, usual.rlim_max};
  setrlimit(RLIMIT_FSIZE, &low);
  CHECK_THROWS_AS(sample.write(4), SystemError);
  CHECK_THROWS_AS(unpackImage(sample.files, archive, {4}), SystemError);
  setrlimit(RLIMIT_FSIZE, &usual);

  CHECK(sample.names() == names);
  CHECK_NOTHROW(Archive(sample.files).check({2}));
}

}  // namespace cubestar

// An image in use, and what can happen to its file meanwhile.
#include "common/store/image.hpp"

#include <doctest/doctest.h>
#include <sys/mman.h>

#include <random>

#include "common/system/resources.hpp"
#include "tests/support/await.hpp"
#include "tests/support/child.hpp"
#include "tests/support/temporary_directory.hpp"

namespace cubestar {
namespace {

namespace fs = std::filesystem;

/// Large enough for its check to be shared between threads.
constexpr std::uint64_t kBytes = 20 * kChunkBytes + 1000;

struct Stored : TemporaryDirectory {
  Stored() {
    const std::vector<std::byte> data(kBytes, std::byte{1});
    writeImageHead(file, kBytes, hashChunks(data, {1}));
    file.writeAt(kDataOffset, data);
  }

  /// As `cp -a` does, it leaves the modification time as it was.
  void overwrite(std::uint64_t offset, int value) const {
    const auto modified = fs::last_write_time(files.image);
    file.writeAt(kDataOffset + offset, std::array{static_cast<std::byte>(value)});
    fs::last_write_time(files.image, modified);
  }

  DatabaseFiles files{{.bytes = kBytes}, path() / "a.pdb", path() / "a.pdb.zst"};
  File file{files.image, O_RDWR | O_CREAT};
};

int readByte(const Image& image, std::uint64_t offset) {
  return *reinterpret_cast<const volatile char*>(&image.bytes()[offset]);
}

}  // namespace

TEST_CASE_FIXTURE(Stored, "image: a prefix is sound up to the chunk that is damaged") {
  std::mt19937_64 random(1);
  for (const std::uint64_t offset : {0UL, kBytes - 1, random() % kBytes, random() % kBytes}) {
    CAPTURE(offset);
    overwrite(offset, 0);
    const Image image(files, 3);
    CHECK_NOTHROW(image.requireSound(offset / kChunkBytes * kChunkBytes));
    CHECK_THROWS_AS(image.requireSound(offset + 1), SpoiledTableError);
    CHECK_THROWS_AS(image.requireSound(0), SpoiledTableError);
    overwrite(offset, 1);
  }
  CHECK_NOTHROW(Image(files, 3).requireSound(kBytes));
}

TEST_CASE_FIXTURE(Stored, "image: a search that finds no result learns of damage all the same") {
  overwrite(kBytes - 1, 0);
  const Image image(files, 1);
  image.willRead(kBytes);
  awaitCondition([&] { return !image.fault().empty(); });
  CHECK_THROWS_AS(image.willRead(kBytes), SpoiledTableError);
}

TEST_CASE_FIXTURE(Stored, "image: a damaged one is removed only if an archive can replace it") {
  overwrite(0, 0);
  CHECK_THROWS_AS(Image(files, 1).requireSound(1), SpoiledTableError);
  CHECK(isThere(files.image));
  writeFile(files.archive, "");
  CHECK_THROWS_AS(Image(files, 1).checkInFull({1}), DatabaseError);
  CHECK(isThere(files.image));
  CHECK_THROWS_AS(Image(files, 1).requireSound(1), SpoiledTableError);
  CHECK_FALSE(isThere(files.image));
}

TEST_CASE_FIXTURE(Stored, "image: a write into checked bytes spoils it, however that is hidden") {
  const Image image(files, 1);
  image.requireSound(kBytes);
  overwrite(5, 0);
  SUBCASE("by the modification time alone") {}
  SUBCASE("by undoing it") { overwrite(5, 1); }
  SUBCASE("by removing the file") { fs::remove(files.image); }
  CHECK_THROWS_AS(image.requireSound(kBytes), SpoiledTableError);
}

TEST_CASE_FIXTURE(Stored, "image: a change of rights, a removal and a new file do no harm") {
  const Image image(files, 1);
  fs::permissions(files.image, fs::perms::owner_read);
  CHECK_NOTHROW(image.requireSound(kBytes));
  fs::remove(files.image);
  writeFile(files.image, "another");
  CHECK_NOTHROW(image.requireSound(kBytes));
}

TEST_CASE_FIXTURE(Stored, "image: a truncated one reads as zeros, and is spoiled") {
  const Image image(files, 1);
  image.requireSound(kBytes);
  fs::resize_file(files.image, kDataOffset);
  CHECK(readByte(image, kBytes / 2) == 0);
  CHECK_THROWS_AS(image.requireSound(1), SpoiledTableError);
}

TEST_CASE_FIXTURE(Stored, "image: a private copy is checked anew") {
  CheckedMapping mapped{File(files.image)};
  const std::size_t count = chunkCount(kBytes);
  mapped.checkUnclaimed(count, mapped.currentEpoch());
  mapped.makePrivate({});
  overwrite(0, 0);
  const bool wasCopied = mapped.data()[0] == std::byte{1};  // Only if there are huge pages.
  const std::uint64_t epoch = mapped.currentEpoch();
  CHECK((mapped.fault() == nullptr) == wasCopied);
  if (wasCopied) CHECK(mapped.countUnchecked(count, epoch) == count);
}

// Nothing is evicted from tmpfs.
TEST_CASE_FIXTURE(Stored, "image: pages that were evicted and read again are checked again" *
                              doctest::skip(isInMemory(fs::temp_directory_path()))) {
  // Only the first write through a mapping moves the file's times, so the second stands for rot.
  auto* const writer = static_cast<volatile char*>(
      mmap(nullptr, 1, PROT_WRITE, MAP_SHARED, file.descriptor(), kDataOffset));
  *writer = 1;
  const Image image(files, 1);
  image.requireSound(kBytes);
  *writer = 0;
  munmap(const_cast<char*>(writer), 1);

  file.sync();
  madvise(const_cast<std::byte*>(image.bytes().data()), kBytes, MADV_DONTNEED);
  posix_fadvise(file.descriptor(), 0, 0, POSIX_FADV_DONTNEED);
  CHECK(readByte(image, 0) == 0);
  CHECK_THROWS_AS(image.requireSound(1), SpoiledTableError);
}

TEST_CASE_FIXTURE(Stored, "image: the child of a fork finishes the check that its parent began" *
                              doctest::skip(kIsSanitized)) {
  for (const int last : {1, 0}) {
    overwrite(kBytes - 1, last);
    auto image = std::make_unique<Image>(files, 2);
    image->willRead(kBytes);
    CHECK(exitCodeOfChild([&] {
            image->willRead(kBytes);
            image->requireSound(kBytes);
            image.reset();
            return 0;
          }) == (last == 1 ? 0 : 99));
  }
}

}  // namespace cubestar

#include "common/system/file.hpp"

#include <doctest/doctest.h>

#include "cubestar/types.hpp"
#include "tests/support/temporary_directory.hpp"

namespace cubestar {

TEST_CASE("file: a lock that the system refuses is not taken for success") {
  const TemporaryDirectory folder;
  // As on NFS for a file that is open for reading only, `flock` fails with EBADF.
  CHECK_THROWS_AS(static_cast<void>(File(folder.path(), O_PATH).tryLock()), SystemError);
}

TEST_CASE("file: one reader at a time can claim a file") {
  const TemporaryDirectory folder;
  writeFile(folder / "file", "");
  File first(folder / "file");
  const File second(folder / "file");
  const File third(folder / "file");
  CHECK(first.tryClaim());
  CHECK_FALSE(second.tryClaim());
  first = File();
  CHECK(third.tryClaim());
}

}  // namespace cubestar

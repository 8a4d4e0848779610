#include "common/store/stamp.hpp"

#include <doctest/doctest.h>

#include "cubestar/types.hpp"
#include "tests/support/temporary_directory.hpp"

namespace cubestar {
namespace {

struct Stamped : TemporaryDirectory {
  Stamped() { writeFile(file, "data"); }

  [[nodiscard]] bool isRead(Check check = Check::IfChanged) const {
    bool read = false;
    checkAndStamp(File(file), 1, check, [&] { read = true; });
    return read;
  }

  std::filesystem::path file = path() / "file";
};

}  // namespace

TEST_CASE_FIXTURE(Stamped, "stamp: an unchanged file is read once, unless a full check is asked") {
  CHECK(isRead());
  CHECK_FALSE(isRead());
  CHECK(isRead(Check::InFull));
}

TEST_CASE_FIXTURE(Stamped, "stamp: a change straight after a check shows, whatever the file says") {
  const auto modified = std::filesystem::last_write_time(file);
  for (int i = 0; i < 20; ++i) {
    CHECK(isRead());
    writeFile(file, "atad");
    std::filesystem::last_write_time(file, modified);
  }
}

TEST_CASE_FIXTURE(Stamped, "stamp: a file that changes during its check fails") {
  CHECK_THROWS_AS(checkAndStamp(File(file), 1, Check::IfChanged, [&] { writeFile(file, "atad"); }),
                  DatabaseError);
  CHECK(isRead());
}

TEST_CASE_FIXTURE(Stamped, "stamp: a file that fails a full check is trusted no longer") {
  CHECK(isRead());
  CHECK_THROWS_AS(checkAndStamp(File(file), 1, Check::InFull, [] { throw DatabaseError("bad"); }),
                  DatabaseError);
  CHECK(isRead());
}

}  // namespace cubestar

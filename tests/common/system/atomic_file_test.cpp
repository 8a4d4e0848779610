#include "common/system/atomic_file.hpp"

#include <doctest/doctest.h>

#include "tests/support/temporary_directory.hpp"

namespace cubestar {

TEST_CASE("atomic file: the target changes at the commit, and not for those who have it open") {
  const TemporaryDirectory folder;
  replaceFile(folder / "a", "old");
  const File reader(folder / "a");
  {
    const AtomicFile dropped(folder / "a");
    dropped.file().writeAt(0, std::as_bytes(std::span("never")));
  }
  CHECK(readFile(folder / "a") == "old");
  replaceFile(folder / "a", "newer");
  CHECK(readFile(folder / "a") == "newer");
  CHECK(reader.size() == 3);
  CHECK(folder.names() == std::set<std::string>{"a"});
}

TEST_CASE("atomic file: a writer clears away its file's draft, unless that is being written") {
  const TemporaryDirectory folder;
  writeFile(folder / ".cubestar-draft-a", "another's");
  {
    const File writer(folder / ".cubestar-draft-a", O_RDWR);
    writer.lock();
    replaceFile(folder / "a", "one");
    CHECK(readFile(folder / "a") == "one");
    CHECK(readFile(folder / ".cubestar-draft-a") == "another's");
  }
  replaceFile(folder / "a", "two");
  CHECK(folder.names() == std::set<std::string>{"a"});
}

TEST_CASE("atomic file: only drafts that nobody is writing are swept away") {
  const TemporaryDirectory folder;
  for (const char* name : {".cubestar-draft-1", ".cubestar-draft-2", "notes"}) {
    writeFile(folder / name, "x");
  }
  const File writer(folder / ".cubestar-draft-2", O_RDWR);
  writer.lock();
  removeAbandonedDrafts(folder.path());
  CHECK(folder.names() == std::set<std::string>{".cubestar-draft-2", "notes"});
}

}  // namespace cubestar

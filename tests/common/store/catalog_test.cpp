#include "common/store/catalog.hpp"

#include <doctest/doctest.h>

#include <set>

#include "tests/support/temporary_directory.hpp"

namespace cubestar {

TEST_CASE("catalog: each metric has files of its own, and the sets of all are found") {
  const TemporaryDirectory folder;
  std::set<std::string> names;
  for (const char* metric : {"htm", "qtm", "stm", "qstm", "atm", "aqtm", "atm:2,3", "qtm:9,9"}) {
    const SetName set(folder.path(), readMetric(metric), kLeastMemory);
    writeFile(set.databases()[2].archive, "");
    CHECK(findSets(folder.path(), set.metric()).size() == 1);
  }
  for (const DatabaseFiles& files : findDatabases(folder.path())) names.insert(nameOf(files));
  CHECK(names.size() == 8 * 3);
  for (const char* name : {"joint-htm-32M", "edges-qtm", "joint-atm_2_3-32M", "corners-htm_9_9"}) {
    CHECK_MESSAGE(names.contains(name), name);
  }
}

}  // namespace cubestar

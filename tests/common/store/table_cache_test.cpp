#include "common/store/table_cache.hpp"

#include <doctest/doctest.h>

#include <algorithm>

#include "common/store/header.hpp"
#include "tests/support/temporary_directory.hpp"

namespace cubestar {

TEST_CASE("table cache: the least recently used table makes room, and one too large is not kept") {
  const TemporaryDirectory folder;
  const TableCache cache(folder.path(), 3 * (kDataOffset + 100));
  const auto names = [&] {
    std::string all;
    for (const TableCache::Entry& entry : cache.entries()) all += entry.name;
    return all;
  };
  const std::vector<std::byte> data(100, std::byte{7});
  for (const char* name : {"a", "b", "c", "c"}) cache.store(name, data, {1});
  CHECK(names() == "cba");
  cache.markUsed("a");
  cache.store("d", data, {1});
  CHECK(names() == "dac");
  cache.store("e", std::vector<std::byte>(3 * kDataOffset), {1});
  CHECK(names() == "dac");
  CHECK(std::ranges::equal(cache.load("c", {1})->bytes(), data));

  std::filesystem::rename(cache.pathOf("a"), cache.pathOf("c"));
  CHECK_THROWS_AS(static_cast<void>(cache.load("c", {1})), DatabaseError);
}

}  // namespace cubestar

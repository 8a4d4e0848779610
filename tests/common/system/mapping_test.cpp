#include "common/system/mapping.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <vector>

#include "tests/support/temporary_directory.hpp"

namespace cubestar {
namespace {

TEST_CASE("mapping: keeps its bytes when it is preloaded and copied, or the copy is given up") {
  const TemporaryDirectory directory;
  std::vector<std::byte> bytes(20'000'001);
  for (std::size_t i = 0; i < bytes.size(); ++i) bytes[i] = static_cast<std::byte>(i % 251);
  const File file(directory.path() / "data", O_RDWR | O_CREAT);
  file.writeAt(0, bytes);
  const Mapping mapping(file, bytes.size());
  mapping.preload({});

  mapping.replaceByHugeCopy(file, [&](std::size_t needed) { return needed == bytes.size(); });
  bytes[7] = std::byte{0};
  file.writeAt(0, bytes);
  CHECK(std::ranges::equal(mapping.bytes(), bytes));  // It still follows the file.

  mapping.replaceByHugeCopy(file, [](std::size_t) { return true; });
  CHECK(std::ranges::equal(mapping.bytes(), bytes));
}

}  // namespace
}  // namespace cubestar

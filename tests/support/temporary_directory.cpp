#include "tests/support/temporary_directory.hpp"

#include <cstdlib>

#include "common/system/file.hpp"

namespace cubestar {

namespace fs = std::filesystem;

TemporaryDirectory::TemporaryDirectory() {
  std::string name = fs::temp_directory_path() / "cubestar-test-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throwSystemError("create", name);
  path_ = name;
}

TemporaryDirectory::~TemporaryDirectory() {
  std::error_code ignored;
  fs::permissions(path_, fs::perms::owner_all, ignored);  // A test may have made it read-only.
  fs::remove_all(path_, ignored);
}

std::set<std::string> TemporaryDirectory::names() const {
  const std::vector<std::string> names = namesIn(path_);
  return {names.begin(), names.end()};
}

std::string readFile(const fs::path& path) {
  std::optional<std::string> content = readSmallFile(path);
  if (!content) throwSystemError("read", path);
  return std::move(*content);
}

void writeFile(const fs::path& path, std::string_view content) {
  File(path, O_WRONLY | O_CREAT | O_TRUNC).writeAt(0, std::as_bytes(std::span(content)));
}

}  // namespace cubestar

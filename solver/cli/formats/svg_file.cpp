#include "solver/cli/formats/svg_file.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <fstream>

#include "common/system/atomic_file.hpp"
#include "cubestar/types.hpp"

namespace cubestar::cli {
namespace {

/// Unlike `canonical`, this also follows a link to a file that does not exist yet.
std::filesystem::path followLinks(std::filesystem::path path) {
  while (is_symlink(path)) path = path.parent_path() / read_symlink(path);
  return path;
}

/// For a pipe, a device or an empty file, any of which another process may be holding open.
void writeInPlace(const std::filesystem::path& path, std::string_view svg) {
  std::ofstream file(path, std::ios::binary);
  file << svg;
  file.close();
  if (file) return;
  const int cause = errno;
  std::error_code notAFile;
  resize_file(path, 0, notAFile);
  throwSystemError("write", path, cause);
}

}  // namespace

void writeSvg(const std::filesystem::path& path, std::string_view svg) {
  struct stat old {};
  if (stat(path.c_str(), &old) != 0) {
    if (errno != ENOENT) throwSystemError("write", path);
    return replaceFile(followLinks(path), svg);
  }
  if (!S_ISREG(old.st_mode) || old.st_size == 0) return writeInPlace(path, svg);

  // A slip such as `--svg cubes.txt` must not cost the file.
  const std::filesystem::path target = followLinks(path);
  if (target.extension() != ".svg") {
    throw InputError(fmt::format("{} exists and is no .svg file; remove it, or choose another name",
                                 target.string()));
  }
  if (access(target.c_str(), W_OK) != 0) throwSystemError("write", target);
  AtomicFile replacement(target);
  fchmod(replacement.file().descriptor(), old.st_mode & ACCESSPERMS);
  replacement.file().writeAt(0, std::as_bytes(std::span(svg)));
  replacement.commit();
}

}  // namespace cubestar::cli

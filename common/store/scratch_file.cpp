#include "common/store/scratch_file.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <cstdlib>
#include <string>
#include <utility>

#include "common/system/environment.hpp"
#include "common/system/file.hpp"
#include "common/system/resources.hpp"

namespace cubestar {
namespace {

namespace fs = std::filesystem;

class ScratchFile final : public Scratch {
 public:
  explicit ScratchFile(File file) : file_(std::move(file)) {}

  void append(std::span<const std::byte> bytes) override {
    file_.writeAt(size_, bytes);
    size_ += bytes.size();
  }

  void read(std::uint64_t offset, std::span<std::byte> bytes) const override {
    if (file_.readAt(offset, bytes) != bytes.size()) throwSystemError("read", file_.path(), EIO);
  }

 private:
  File file_;
  std::uint64_t size_ = 0;
};

}  // namespace

std::unique_ptr<Scratch> scratchOnDisk() {
  for (const fs::path& folder :
       {fs::path(environmentVariable("TMPDIR")), fs::path("/tmp"), fs::path("/var/tmp"),
        userDirectory("XDG_CACHE_HOME", ".cache").parent_path()}) {
    if (!isWritable(folder) || isInMemory(folder)) continue;
    std::string name = folder / "cubestar-XXXXXX";
    File file(mkostemp(name.data(), O_CLOEXEC), "a temporary file in " + folder.string());
    if (!file.isOpen()) continue;
    removeFile(name);
    return std::make_unique<ScratchFile>(std::move(file));
  }
  return scratchInMemory();
}

std::unique_ptr<Scratch> scratchInMemory() {
  File file(memfd_create("cubestar", MFD_CLOEXEC), "a temporary file in memory");
  if (!file.isOpen()) throwSystemError("create", file.path());
  return std::make_unique<ScratchFile>(std::move(file));
}

}  // namespace cubestar

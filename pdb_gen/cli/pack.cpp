#include <fmt/format.h>

#include "common/cli/program.hpp"
#include "common/cli/shared_options.hpp"
#include "common/store/folder_lock.hpp"
#include "common/system/atomic_file.hpp"
#include "common/system/size.hpp"
#include "pdb_gen/cli/commands.hpp"
#include "pdb_gen/cli/folder.hpp"

namespace cubestar::cli {
namespace {

ExitCode pack(const Arguments& arguments) {
  const std::filesystem::path directory = readPdbDir(arguments);
  const unsigned threads = readThreads(arguments);
  const std::vector<DatabaseFiles> databases = allDatabases(directory);
  const File lock = lockFolder(directory, printNotice);
  removeAbandonedDrafts(directory);

  ExitCode code = ExitCode::Success;
  for (const DatabaseFiles& files : databases) {
    if (!isThere(files.image)) continue;
    try {
      Archive(files).check(shownPasses(threads)("checking " + files.archive.filename().string()));
    } catch (const DatabaseError& error) {
      printNotice(fmt::format("{}, so its image stays; to mend it, run: {}", error.what(),
                              files.buildCommand));
      code = ExitCode::Failure;
      continue;
    }
    const std::uint64_t bytes = openDatabaseFile(files.image).size();
    removeFile(files.image);
    printOutput(fmt::format("removed {} ({})\n", files.image.string(), formatSize(bytes)));
  }
  return code;
}

}  // namespace

Command packCommand() {
  return {.name = "pack",
          .summary = "drop the unpacked images, keep the compressed files",
          .usage = {"[OPTIONS]"},
          .description =
              "An image goes only once its .zst file has passed a full check. The solver, or "
              "cubestar-pdb build, unpacks it again.",
          .options = {threadsOption(), pdbDirOption()},
          .examples = {{"cubestar-pdb pack", "before copying the folder to another machine"}},
          .run = pack};
}

}  // namespace cubestar::cli

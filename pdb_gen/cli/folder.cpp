#include "pdb_gen/cli/folder.hpp"

#include <fmt/format.h>

#include <memory>

#include "common/cli/build_reporter.hpp"
#include "common/cli/program.hpp"
#include "pdb_gen/cli/commands.hpp"

namespace cubestar::cli {

void printNotice(std::string_view message) { printMessage(kGeneratorName, message); }

std::vector<DatabaseFiles> allDatabases(const std::filesystem::path& directory) {
  std::vector<DatabaseFiles> all = findDatabases(directory);
  if (all.empty() && TableCache(directory).entries().empty()) {
    throw MissingDatabaseError(fmt::format("no databases in {}; to build them, run: {}",
                                           directory.string(), buildCommand(directory, {}, 0)));
  }
  return all;
}

PassMaker shownPasses(unsigned threads) {
  const auto reporter = std::make_shared<BuildReporter>(kGeneratorName);
  return [=](const std::string& step) -> Pass {
    return {threads, [=](double share) {
              if (share < 1) reporter->progress(step, share);
            }};
  };
}

std::string faultOfKept(const TableCache& cache, const std::string& name, unsigned threads) {
  try {
    static_cast<void>(cache.load(name, shownPasses(threads)("checking " + name)));
    return "";
  } catch (const DatabaseError& error) {
    return fmt::format("{}; the solver will build it again", error.what());
  }
}

}  // namespace cubestar::cli

#include "tests/support/test_databases.hpp"

#include <map>
#include <mutex>
#include <stdexcept>

#include "common/cube/move.hpp"
#include "common/store/chunks.hpp"
#include "common/store/folder_lock.hpp"
#include "solver/library/storage.hpp"
#include "tests/support/process.hpp"
#include "tests/support/temporary_directory.hpp"

namespace cubestar {
namespace {

namespace fs = std::filesystem;

/// The set stays in the build folder for later runs, until the generator is another.
fs::path buildSet(Metric metric) {
  const std::string name(toString(metric));
  const fs::path parent = fs::path(generatorProgram()).parent_path().parent_path() / "test-pdbs";
  fs::path directory = parent / name;
  createDirectories(parent);
  const File lock = lockFolder(parent, {});

  const std::string program = readFile(generatorProgram());
  const std::string generator = std::to_string(hashOf(std::as_bytes(std::span(program))));
  const fs::path record = parent / (name + ".generator");
  if (readSmallFile(record) != generator) {
    fs::remove_all(directory);
    writeFile(record, generator);
  }
  const ProcessResult result = runProcess(
      {generatorProgram(), "build", "--pdb-dir", directory, "--metric", name, "--memory", "32M"});
  if (result.exitCode != 0) throw std::runtime_error("no test databases: " + result.err);
  return directory;
}

}  // namespace

const fs::path& testDatabases(Metric metric) {
  static std::mutex mutex;
  static std::map<Metric, fs::path> folders;
  const std::scoped_lock lock(mutex);
  if (!folders.contains(metric)) folders[metric] = buildSet(metric);
  return folders[metric];
}

const SetTables& testTables(Metric metric) {
  static std::mutex mutex;
  static std::map<Metric, SetTables> sets;
  const std::scoped_lock lock(mutex);
  if (!sets.contains(metric)) {
    sets[metric] = openStorage({testDatabases(metric), metric})->databases();
  }
  return sets[metric];
}

}  // namespace cubestar

#include <fmt/format.h>

#include "common/cli/program.hpp"
#include "common/cli/shared_options.hpp"
#include "common/store/budget.hpp"
#include "common/system/resources.hpp"
#include "pdb_gen/cli/commands.hpp"
#include "pdb_gen/cli/folder.hpp"
#include "pdb_gen/generate.hpp"

namespace cubestar::cli {
namespace {

constexpr std::uint64_t kSamples = 100'000;

bool checkDatabase(const DatabaseFiles& files, unsigned threads) {
  const Survey survey(files, Check::Everything, shownPasses(threads));
  const std::vector<std::string> faults = survey.damage();
  for (const std::string& fault : faults) {
    printNotice(fmt::format("{}; to mend it, run: {}", fault, files.buildCommand));
  }
  if (!faults.empty()) {
    printOutput(fmt::format("{}: FAILED\n", nameOf(files)));
    return false;
  }

  if (!survey.image && memoryNeed(files.layout.bytes) > availableMemory()) {
    printOutput(fmt::format("{}: ok (checksums only: it is packed, and too large for the memory)\n",
                            nameOf(files)));
    return true;
  }
  const std::shared_ptr<const Table> table =
      survey.image ? survey.image : unpackIntoMemory(*survey.archive, {threads});
  const std::uint64_t wrong = countInadmissible(files.layout, table->bytes(), kSamples);
  if (wrong > 0) {
    printNotice(fmt::format("{} overestimates {} of {} scrambles; remove it and {}, then run: {}",
                            files.archive.string(), wrong, kSamples, files.image.string(),
                            files.buildCommand));
    printOutput(fmt::format("{}: FAILED\n", nameOf(files)));
    return false;
  }
  printOutput(
      fmt::format("{}: ok (checksums, and admissible on {} scrambles)\n", nameOf(files), kSamples));
  return true;
}

ExitCode check(const Arguments& arguments) {
  const unsigned threads = readThreads(arguments);
  const std::filesystem::path directory = readPdbDir(arguments);
  bool sound = true;
  for (const DatabaseFiles& files : allDatabases(directory)) {
    sound = checkDatabase(files, threads) && sound;
  }
  const TableCache cache(directory);
  for (const TableCache::Entry& entry : cache.entries()) {
    const std::string fault = faultOfKept(cache, entry.name, threads);
    if (!fault.empty()) printNotice(fault);
    printOutput(
        fmt::format("tables/{}: {}\n", entry.name, fault.empty() ? "ok (checksums)" : "FAILED"));
    sound = sound && fault.empty();
  }
  return sound ? ExitCode::Success : ExitCode::Failure;
}

}  // namespace

Command checkCommand() {
  return {.name = "check",
          .summary = "test every checksum, and a sample of admissibility",
          .usage = {"[OPTIONS]"},
          .description =
              "It reads every database in the folder in full, and mends none. If one is bad, it "
              "gives the command that mends it and exits with 3.",
          .options = {threadsOption(), pdbDirOption()},
          .examples = {{"cubestar-pdb check --pdb-dir /data/cubestar", "after a copy"}},
          .run = check};
}

}  // namespace cubestar::cli

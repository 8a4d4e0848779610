#include <fmt/format.h>

#include "common/cli/program.hpp"
#include "common/cli/shared_options.hpp"
#include "common/store/budget.hpp"
#include "common/system/resources.hpp"
#include "pdb_gen/cli/commands.hpp"
#include "pdb_gen/cli/report.hpp"
#include "pdb_gen/cli/survey.hpp"
#include "pdb_gen/generate.hpp"

namespace cubestar::cli {
namespace {

constexpr std::uint64_t kSamples = 100'000;

bool checkDatabase(const DatabaseFiles& files, unsigned threads) {
  Survey survey(files, Check::InFull, threads);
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
  if (!survey.image) survey.image.emplace(Image::unpackIntoMemory(*survey.archive, {threads}));
  const std::uint64_t wrong = countInadmissible(files.layout, survey.image->data(), kSamples);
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
  bool sound = true;
  for (const DatabaseFiles& files : allDatabases(readPdbDir(arguments))) {
    sound = checkDatabase(files, threads) && sound;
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

#include <fmt/format.h>

#include "common/cli/program.hpp"
#include "common/cli/shared_options.hpp"
#include "common/system/size.hpp"
#include "pdb_gen/cli/commands.hpp"
#include "pdb_gen/cli/folder.hpp"
#include "pdb_gen/generate.hpp"

namespace cubestar::cli {
namespace {

std::string line(std::string_view label, std::string_view text) {
  return fmt::format("  {:<12}{}\n", label, text);
}

std::string describeBounds(const Layout& layout, const Image& image) {
  const std::vector<double> shares = boundDistribution(layout, image.bytes());
  std::string rows;
  double mean = 0;
  for (std::size_t bound = 0; bound < shares.size(); ++bound) {
    mean += shares[bound] * bound;
    if (shares[bound] > 0)
      rows += line("", fmt::format("{:>2}  {:.3g} %", bound, 100 * shares[bound]));
  }
  const bool sampled = layout.kind == Kind::Joint;
  // Positions beyond the joint database's depth all get the last bound, which is one more.
  return line("depth", sampled ? std::to_string(shares.size() - 2) : "complete") +
         line("bounds", fmt::format("mean {:.3f}, over {}", mean,
                                    sampled ? "a sample of positions" : "all positions")) +
         rows;
}

std::string describe(const Survey& survey) {
  const DatabaseFiles& files = survey.files;
  std::string text = fmt::format("\n{}\n", nameOf(files));
  if (survey.image) {
    text += line("image", formatSize(imageBytes(files.layout)));
  } else {
    text += line("image", isThere(files.image)
                              ? survey.imageFault
                              : formatSize(imageBytes(files.layout)) + ", not unpacked");
  }
  text += line("compressed",
               survey.archive ? formatSize(File(files.archive).size()) : survey.archiveFault);
  if (survey.image || survey.archive) {
    const Header& header = survey.image ? survey.image->head().header : survey.archive->header();
    text += line("checksum", fmt::format("{:016x}", header.checksum));
  }
  if (survey.image) text += describeBounds(files.layout, *survey.image);
  if (!survey.damage().empty()) text += line("to mend", files.buildCommand);
  return text;
}

/// Returns whether all are sound.
bool listKeptTables(const TableCache& cache, unsigned threads) {
  const std::vector<TableCache::Entry> entries = cache.entries();
  if (entries.empty()) return true;
  printOutput(fmt::format("\ntables built on demand, last used first (at most {})\n",
                          formatSize(kTableCacheBytes)));
  bool sound = true;
  for (const TableCache::Entry& entry : entries) {
    const std::string fault = faultOfKept(cache, entry.name, threads);
    printOutput(line(formatSize(entry.bytes), fault.empty() ? entry.name : fault));
    sound = sound && fault.empty();
  }
  return sound;
}

ExitCode info(const Arguments& arguments) {
  const std::filesystem::path directory = readPdbDir(arguments);
  const unsigned threads = readThreads(arguments);
  const std::vector<DatabaseFiles> databases = allDatabases(directory);
  printOutput(fmt::format("{} (format version {})\n", directory.string(), kFormatVersion));
  bool sound = true;
  for (const DatabaseFiles& files : databases) {
    const Survey survey(files, Check::Image, shownPasses(threads));
    printOutput(describe(survey));
    sound = sound && survey.damage().empty();
  }
  sound = listKeptTables(TableCache(directory), threads) && sound;
  return sound ? ExitCode::Success : ExitCode::Failure;
}

}  // namespace

Command infoCommand() {
  return {.name = "info",
          .summary = "show what is there: sizes, depths, distributions",
          .usage = {"[OPTIONS]"},
          .description =
              "For each unpacked database it gives the share of positions that get each lower "
              "bound. It exits with 3 if the folder has no set, or a damaged one.",
          .options = {threadsOption(), pdbDirOption()},
          .examples = {{"cubestar-pdb info", ""}},
          .run = info};
}

}  // namespace cubestar::cli

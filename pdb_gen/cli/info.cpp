#include <fmt/format.h>

#include "common/cli/program.hpp"
#include "common/cli/shared_options.hpp"
#include "common/system/size.hpp"
#include "pdb_gen/cli/commands.hpp"
#include "pdb_gen/cli/survey.hpp"
#include "pdb_gen/generate.hpp"

namespace cubestar::cli {
namespace {

std::string line(std::string_view label, std::string_view text) {
  return fmt::format("  {:<12}{}\n", label, text);
}

std::string describeBounds(const Image& image) {
  const std::vector<double> shares = boundDistribution(image.header().layout, image.data());
  std::string rows;
  double mean = 0;
  for (std::size_t bound = 0; bound < shares.size(); ++bound) {
    mean += shares[bound] * bound;
    if (shares[bound] > 0)
      rows += line("", fmt::format("{:>2}  {:.3g} %", bound, 100 * shares[bound]));
  }
  const bool sampled = image.header().layout.kind == Kind::Joint;
  return line("bounds", fmt::format("mean {:.3f}, over {}", mean,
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
  text += line("depth", files.layout.depth == 0 ? "complete" : std::to_string(files.layout.depth));
  if (survey.image || survey.archive) {
    const Header& header = survey.image ? survey.image->header() : survey.archive->header();
    text += line("checksum", fmt::format("{:016x}", header.checksum));
  }
  if (survey.image) text += describeBounds(*survey.image);
  if (!survey.damage().empty()) text += line("to mend", files.buildCommand);
  return text;
}

ExitCode info(const Arguments& arguments) {
  const std::filesystem::path directory = readPdbDir(arguments);
  const unsigned threads = readThreads(arguments);
  const std::vector<DatabaseFiles> databases = allDatabases(directory);
  printOutput(fmt::format("{} (format version {})\n", directory.string(), kFormatVersion));
  bool sound = true;
  for (const DatabaseFiles& files : databases) {
    const Survey survey(files, Check::IfChanged, threads);
    printOutput(describe(survey));
    sound = sound && survey.damage().empty();
  }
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

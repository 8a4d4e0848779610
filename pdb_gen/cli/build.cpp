#include <fmt/format.h>

#include <algorithm>

#include "common/cli/shared_options.hpp"
#include "common/cube/move.hpp"
#include "common/store/budget.hpp"
#include "common/store/folder_lock.hpp"
#include "common/system/atomic_file.hpp"
#include "common/system/size.hpp"
#include "pdb_gen/cli/commands.hpp"
#include "pdb_gen/cli/report.hpp"
#include "pdb_gen/cli/survey.hpp"
#include "pdb_gen/generate.hpp"

namespace cubestar::cli {
namespace {

/// The databases of the set that have a file to be written.
std::vector<Survey> findWork(const SetName& set, unsigned threads) {
  // The solver unpacks into memory where it cannot write, so there an archive is enough.
  const bool writable = isWritable(set.directory());
  std::vector<Survey> work;
  for (const DatabaseFiles& files : set.databases()) {
    Survey survey(files, Check::IfChanged, threads);
    if (!survey.damage().empty() || (!survey.image && writable)) work.push_back(std::move(survey));
  }
  return work;
}

void requireRoom(const SetName& set, const std::vector<Survey>& work) {
  std::uint64_t disk = diskNeed(set);
  bool generates = false;
  for (const Survey& survey : work) {
    // A bad archive stays until its replacement is whole.
    if (!survey.archive && isThere(survey.files.archive)) disk += archiveBound(survey.files.layout);
    generates = generates || (!survey.archive && !survey.image);
  }
  if (generates) requireMemory(set, set.bytes());
  requireDisk(set, disk, largestFile(set));
}

void compress(const DatabaseFiles& files, std::span<const std::byte> data, std::uint64_t checksum,
              unsigned threads) {
  Step step("compressing " + nameOf(files));
  Archive::write(files, data, checksum, {threads, step.progress()});
  step.finish();
}

void generateArchive(const DatabaseFiles& files, unsigned threads) {
  const Mapping memory(files.layout.bytes);
  Step step("generating " + nameOf(files));
  generate(files.layout, memory.bytes(), threads, step.progress());
  step.finish();
  compress(files, memory.bytes(), checksumOf(memory.bytes(), {threads}), threads);
}

void mend(const Survey& survey, unsigned threads) {
  const DatabaseFiles& files = survey.files;
  if (!survey.archive && isThere(files.archive)) printNotice(survey.archiveFault + "; remaking it");
  if (!survey.image && isThere(files.image)) printNotice(survey.imageFault + "; remaking it");
  if (survey.image) {
    compress(files, survey.image->data(), survey.image->header().checksum, threads);
    Archive(files).check(Check::InFull, {threads});
    return;
  }
  if (!survey.archive) generateArchive(files, threads);

  // Making the image from the archive proves the archive, and the generator's memory is free by
  // now to cache it.
  Step step("unpacking " + nameOf(files));
  removeWithStamp(files.image);
  Image::unpack(files, Archive(files), {threads, step.progress()});
  step.finish();
}

ExitCode build(const Arguments& arguments) {
  const std::filesystem::path directory = readPdbDir(arguments);
  const Metric metric = readMetric(arguments);
  const unsigned threads = readThreads(arguments);
  const std::optional<std::uint64_t> memory = readMemory(arguments);
  const auto chooseSet = [&] {
    return SetName(directory, metric, memory ? *memory : defaultMemory(directory, metric));
  };

  // A sound set needs no lock, so nobody waits while another set is built beside it.
  removeAbandonedDrafts(directory);
  if (findWork(chooseSet(), threads).empty()) return ExitCode::Success;

  createDirectories(directory);
  const File lock = lockFolder(directory, printNotice);
  const SetName set = chooseSet();  // Anew: the one we waited for held memory and disk.
  const std::vector<Survey> work = findWork(set, threads);
  if (work.empty()) return ExitCode::Success;
  if (!isWritable(directory)) throwSystemError("write in", directory);
  requireRoom(set, work);

  if (!memory && set.memory() < kDefaultMemory) {
    printNotice(fmt::format("choosing --memory {}: there is too little memory or disk for more",
                            sizeArgument(set.memory())));
  }
  for (const Survey& survey : work) mend(survey, threads);
  printNotice(fmt::format("the {} {} set is ready in {}", sizeArgument(set.memory()),
                          toString(metric), directory.string()));
  return ExitCode::Success;
}

}  // namespace

Command buildDatabasesCommand() {
  return {.name = "build",
          .summary = "generate a set of databases, or mend one",
          .usage = {"[OPTIONS]"},
          .description =
              "It does nothing if the set is there and sound. A larger set solves faster, and "
              "takes up to twice its size on disk. Sets of several sizes can share a folder.",
          .options = {memoryOption("the most to map, 32M to 64G (default: 4G if it fits)"),
                      metricOption(), threadsOption(), pdbDirOption()},
          .examples = {{"cubestar-pdb build", "the default set"},
                       {"cubestar-pdb build --memory 500M", "for a small machine"},
                       {"cubestar-pdb build --metric qtm", "for quarter turns"}},
          .run = build};
}

}  // namespace cubestar::cli

#include "solver/library/builder.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/store/budget.hpp"
#include "common/store/folder_lock.hpp"
#include "common/store/memory_table.hpp"
#include "common/system/atomic_file.hpp"
#include "common/system/resources.hpp"
#include "common/system/size.hpp"
#include "pdb_gen/generate.hpp"

namespace cubestar {
namespace {

void requireRoom(const SetName& set, std::span<const Survey> work) {
  if (!isWritable(set.directory())) throwSystemError("write in", set.directory());
  std::uint64_t disk = 0;
  bool generates = false;
  for (const Survey& survey : work) {
    const DatabaseFiles& files = survey.files;
    if (!isThere(files.image)) disk += imageBytes(files.layout);
    // A bad archive stays until its replacement is whole, but a bad image makes room first.
    if (!isThere(files.archive) || survey.image) disk += archiveBound(files.layout);
    generates = generates || (!survey.archive && !survey.image);
  }
  if (generates) requireMemory(set, set.bytes());
  requireDisk(set, disk, largestFile(set));
}

/// Format 1 kept a record of the last check beside each file.
void removeStamps(const DatabaseFiles& files) {
  for (const std::filesystem::path& file : {files.image, files.archive}) {
    removeFile(file.parent_path() / fmt::format(".{}.stamp", file.filename().string()));
  }
}

}  // namespace

std::filesystem::path directoryOf(const SolverOptions& options) {
  return options.directory.empty() ? defaultDatabaseDirectory() : options.directory;
}

void buildDatabases(const SolverOptions& options) { Builder(options).build(); }

void Builder::notify(const std::string& line) const {
  if (options_.onNotice) options_.onNotice(line);
}

Pass Builder::silentPass() const {
  return {options_.threads, [this](double /*share*/) {
            if (options_.stop.stop_requested()) {
              throw StoppedError("stopped before the databases were ready");
            }
          }};
}

Pass Builder::passFor(const std::string& step) const {
  return {options_.threads, [this, step, heedStop = silentPass().onProgress](double share) {
            heedStop(share);
            if (options_.onBuildProgress && share < 1) options_.onBuildProgress(step, share);
          }};
}

void Builder::runStep(const std::string& step, const std::function<void(const Pass&)>& work) const {
  const Pass pass = passFor(step);
  pass.onProgress(0);
  work(pass);
  if (options_.onBuildProgress) options_.onBuildProgress(step, 1);
}

std::shared_ptr<const Table> Builder::generateInMemory(const DatabaseFiles& files) const {
  const auto table = std::make_shared<MemoryTable>(files.layout.bytes);
  runStep("generating " + nameOf(files), [&](const Pass& pass) {
    generate(files.layout, table->writableBytes(), threadsOrAllCores(pass.threads),
             pass.onProgress);
  });
  return table;
}

void Builder::compress(const DatabaseFiles& files, const Table& table,
                       const ChunkHashes& hashes) const {
  runStep("compressing " + nameOf(files),
          [&](const Pass& pass) { Archive::write(files, table.bytes(), hashes, pass); });
}

void Builder::remakeFiles(const Survey& survey) const {
  const DatabaseFiles& files = survey.files;
  if (!survey.outdatedFault.empty()) {
    notify(survey.outdatedFault + "; remaking it");
    removeStamps(files);
  } else {
    if (!survey.archive && isThere(files.archive)) notify(survey.archiveFault + "; remaking it");
    if (!survey.image && isThere(files.image)) notify(survey.imageFault + "; remaking it");
  }
  if (survey.image) {
    compress(files, *survey.image, survey.image->head().hashes);
    Archive(files).check(silentPass());
    return;
  }
  // A bad image stays only while it is the one sign that the set was asked for.
  if (isThere(files.archive)) removeFile(files.image);
  if (!survey.archive) {
    const std::shared_ptr<const Table> table = generateInMemory(files);
    compress(files, *table, hashChunks(table->bytes(), silentPass()));
    removeFile(files.image);
  }
  // Making the image from the archive proves the archive, and the generator's memory is free by
  // now to cache it.
  runStep("unpacking " + nameOf(files),
          [&](const Pass& pass) { unpackImage(files, Archive(files), pass); });
}

void Builder::mend(const SetName& set, const Survey& survey) const {
  requireRoom(set, {&survey, 1});
  remakeFiles(survey);
}

/// The databases of the set that have a file to be written.
std::vector<Survey> Builder::findWork(const SetName& set) const {
  const bool writable = isWritable(set.directory());
  const auto needsWork = [&](const Survey& survey) {
    // The solver unpacks into memory where it cannot write, so there an archive is enough.
    return !survey.damage().empty() || (!survey.image && writable);
  };
  const PassMaker makePass = [this](const std::string& step) { return passFor(step); };
  std::vector<Survey> work;
  for (const DatabaseFiles& files : set.databases()) {
    // One file is never made from another that has not been read in full.
    if (!options_.checkInFull && !needsWork(Survey(files, Check::Headers, makePass))) continue;
    Survey survey(files, Check::Everything, makePass);
    if (needsWork(survey)) work.push_back(std::move(survey));
  }
  return work;
}

void Builder::build() const {
  const std::filesystem::path directory = directoryOf(options_);
  const auto chooseSet = [&] {
    return SetName(
        directory, options_.metric,
        options_.memory != 0 ? options_.memory : defaultMemory(directory, options_.metric));
  };

  // A sound set needs no lock, so nobody waits while another set is built beside it.
  removeAbandonedDrafts(directory);
  if (findWork(chooseSet()).empty()) return;

  createDirectories(directory);
  const File lock = lockFolder(directory, options_.onNotice, options_.stop);
  const SetName set = chooseSet();  // Anew: the one we waited for held memory and disk.
  const std::vector<Survey> work = findWork(set);
  if (work.empty()) return;
  requireRoom(set, work);
  if (options_.memory == 0 && set.memory() < kDefaultMemory) {
    notify(fmt::format("choosing --memory {}: there is too little memory or disk for more",
                       sizeArgument(set.memory())));
  }
  for (const Survey& survey : work) remakeFiles(survey);
  notify(fmt::format("the {} {} set is ready in {}", sizeArgument(set.memory()),
                     toString(set.metric()), directory.string()));
}

}  // namespace cubestar

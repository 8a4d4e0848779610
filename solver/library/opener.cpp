#include "solver/library/opener.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "common/store/budget.hpp"
#include "common/store/folder_lock.hpp"
#include "common/system/atomic_file.hpp"
#include "common/system/resources.hpp"
#include "common/system/size.hpp"

namespace cubestar {

std::vector<SetName> Opener::allowedSets() const {
  std::vector<SetName> sets = findSets(directory_, options_.metric);
  std::erase_if(sets, [&](const SetName& set) {
    return options_.memory != 0 && set.bytes() > options_.memory;
  });
  return sets;
}

void Opener::reportMissing() const {
  const Metric metric = options_.metric;
  const std::uint64_t memory =
      options_.memory == 0
          ? 0
          : SetName(directory_, metric, std::min(options_.memory, kGreatestMemory)).memory();
  throw MissingDatabaseError(
      fmt::format("no {} databases{} in {}; to build them, run: {}", toString(metric),
                  memory == 0 ? "" : " within " + formatSize(options_.memory), directory_.string(),
                  buildCommand(directory_, metric, memory)));
}

SetName Opener::chooseSet() const {
  removeAbandonedDrafts(directory_);
  // Where nothing can be written, a set that is there has to do as it is.
  if (options_.build && (isWritable(directory_) || allowedSets().empty())) {
    SolverOptions quick = options_;
    quick.memory = std::min(options_.memory, kGreatestMemory);
    quick.checkInFull = false;  // What is opened gets checked, and the archives are not needed.
    buildDatabases(quick);
  }
  std::vector<SetName> sets = allowedSets();
  if (sets.empty() && isThere(directory_)) {  // A generator may be at work on the first.
    const File lock = lockFolder(directory_, options_.onNotice, options_.stop);
    sets = allowedSets();
  }
  if (sets.empty()) reportMissing();

  const std::uint64_t available = availableMemory();
  const auto fits = [&](const SetName& set) { return memoryToSolve(set) <= available; };
  const SetName largest = sets.back();
  while (options_.memory == 0 && sets.size() > 1 && !fits(sets.back())) sets.pop_back();
  const SetName& chosen = sets.back();
  if (!fits(chosen)) {
    builder_.notify(fmt::format("{}, so long searches may crawl; {}",
                                memoryShortage(chosen, available), adviceOnSize(chosen)));
  } else if (chosen.memory() != largest.memory()) {
    builder_.notify(fmt::format("{}; using the {} set", memoryShortage(largest, available),
                                sizeArgument(chosen.memory())));
  }
  return chosen;
}

Survey Opener::survey(const DatabaseFiles& files, Check check) const {
  return {files, check, [this](const std::string& /*step*/) { return builder_.silentPass(); }};
}

std::shared_ptr<const Table> Opener::open(const SetName& set, const DatabaseFiles& files,
                                          const std::string& earlierFault) const {
  const Check check = options_.checkInFull || !earlierFault.empty() ? Check::Image : Check::Headers;
  if (const Survey found = survey(files, check); found.image) {
    if (!found.archive && isThere(files.archive)) {  // A sound image can do without its archive.
      builder_.notify(
          fmt::format("{}; to mend it, run: {}", found.archiveFault, files.buildCommand));
    }
    return found.image;
  }

  File lock = lockFolder(directory_, options_.onNotice, options_.stop);
  Survey found = survey(files, check);
  if (found.image) return found.image;  // Another process has made it.
  const bool damaged = isThere(files.image) || !earlierFault.empty();
  const std::string fault = earlierFault.empty() ? found.imageFault : earlierFault;
  if (found.archive) {
    builder_.notify(damaged ? fmt::format("{}; remaking it from {}", fault, files.archive.string())
                            : "unpacking " + files.archive.string());
    try {
      return remake(set, found, std::move(lock));
    } catch (const DatabaseError& error) {
      found.archive.reset();
      found.archiveFault = error.what();
    }
  }
  // Generating takes long, so only a change of format starts it unasked.
  if (found.outdatedFault.empty() && !options_.build) {
    throw DatabaseError(fmt::format("{}, and {}; to mend it, run: {}", fault, found.archiveFault,
                                    files.buildCommand));
  }
  if (!lock.isOpen()) lock = lockFolder(directory_, options_.onNotice, options_.stop);
  return remake(set, found, std::move(lock));
}

/// Unpacks the archive or, if there is no good one, generates the database: into the folder if it
/// can, and otherwise into memory.
std::shared_ptr<const Table> Opener::remake(const SetName& set, const Survey& bad,
                                            File lock) const {
  const DatabaseFiles& files = bad.files;
  std::string obstacle = directory_.string() + " is read-only";
  if (isWritable(directory_)) {
    try {
      if (bad.archive) {
        removeFile(files.image);  // It is bad, and its room may be needed.
        requireDisk(set, imageBytes(files.layout), imageBytes(files.layout));
        unpackImage(files, *bad.archive, builder_.silentPass());
      } else {
        builder_.mend(set, bad);
      }
      return std::make_shared<const Image>(files, options_.threads);
    } catch (const SystemError& error) {
      obstacle = error.what();
    }
  }
  lock = File();
  const std::string name = files.image.filename();
  builder_.notify(bad.archive ? fmt::format("keeping {} in memory, since {}", name, obstacle)
                              : fmt::format("{}; generating {} in memory, since {}",
                                            bad.damage().back(), name, obstacle));
  requireMemory(set, files.layout.bytes);  // Unlike a file, it cannot be dropped and reread.
  return bad.archive ? unpackIntoMemory(*bad.archive, builder_.silentPass())
                     : builder_.generateInMemory(files);
}

}  // namespace cubestar

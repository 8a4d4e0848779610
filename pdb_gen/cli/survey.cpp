#include "pdb_gen/cli/survey.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "pdb_gen/cli/report.hpp"

namespace cubestar::cli {

Survey::Survey(DatabaseFiles database, Check check, unsigned threads) : files(std::move(database)) {
  try {
    Step step("checking " + files.archive.filename().string());
    archive.emplace(files).check(check, {threads, step.progress()});
  } catch (const DatabaseError& error) {
    archive.reset();
    archiveFault = error.what();
  }
  try {
    Step step("checking " + files.image.filename().string());
    // The only copy, from which an archive would be made, is not taken on trust.
    image.emplace(Image::open(files, archive ? check : Check::InFull, {threads, step.progress()}));
    if (archive) image->requireMatch(*archive);
  } catch (const DatabaseError& error) {
    image.reset();
    imageFault = error.what();
  }
}

std::vector<std::string> Survey::damage() const {
  std::vector<std::string> faults;
  if (!archive) faults.push_back(archiveFault);
  if (!image && isThere(files.image)) faults.push_back(imageFault);
  return faults;
}

std::vector<DatabaseFiles> allDatabases(const std::filesystem::path& directory) {
  std::vector<DatabaseFiles> all;
  for (const Metric metric : {Metric::Htm, Metric::Qtm}) {
    for (const SetName& set : findSets(directory, metric)) {
      for (const DatabaseFiles& files : set.databases()) {
        if (std::ranges::count(all, files.image, &DatabaseFiles::image) == 0) all.push_back(files);
      }
    }
  }
  if (all.empty()) {
    throw MissingDatabaseError(fmt::format("no databases in {}; to build them, run: {}",
                                           directory.string(),
                                           buildCommand(directory, Metric::Htm, 0)));
  }
  return all;
}

std::string nameOf(const DatabaseFiles& files) { return files.image.stem(); }

}  // namespace cubestar::cli

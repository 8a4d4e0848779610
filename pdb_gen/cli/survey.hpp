// What is in a database folder, and in what state.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "common/store/image.hpp"

namespace cubestar::cli {

/// Both files of a database. Each is either open and sound, or has a fault, as "PATH is missing".
struct Survey {
  Survey(DatabaseFiles database, Check check, unsigned threads);

  /// The faults that the solver would not pass over in silence. A missing image is none.
  [[nodiscard]] std::vector<std::string> damage() const;

  DatabaseFiles files;
  std::optional<Archive> archive;
  std::optional<Image> image;
  std::string archiveFault;
  std::string imageFault;
};

/// Each database of each set in the folder, once. Throws MissingDatabaseError if there is no set.
std::vector<DatabaseFiles> allDatabases(const std::filesystem::path& directory);

/// As in "joint-htm-4G".
std::string nameOf(const DatabaseFiles& files);

}  // namespace cubestar::cli

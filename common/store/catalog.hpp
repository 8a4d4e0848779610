// The names of the files in a database folder. A name says what its file must hold.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "common/pdb/layout.hpp"

namespace cubestar {

/// $CUBESTAR_PDB_DIR, else $XDG_DATA_HOME/cubestar, else ~/.local/share/cubestar.
std::filesystem::path defaultDatabaseDirectory();

/// Where one database belongs, whether or not it is there.
struct DatabaseFiles {
  Layout layout;
  std::filesystem::path image;    ///< NAME.pdb
  std::filesystem::path archive;  ///< NAME.pdb.zst
  std::string buildCommand;       ///< What makes or mends it.
};

/// As in "joint-htm-4G".
std::string nameOf(const DatabaseFiles& files);

/// One set in one folder. Sets of a metric share their corner and edge files.
class SetName {
 public:
  /// Rounds `memory` down to whole megabytes. Throws InputError if it is out of range.
  SetName(std::filesystem::path directory, Metric metric, std::uint64_t memory);

  [[nodiscard]] const std::filesystem::path& directory() const { return directory_; }
  [[nodiscard]] Metric metric() const { return metric_; }
  /// The `--memory` that builds it.
  [[nodiscard]] std::uint64_t memory() const { return memory_; }
  /// What the solver maps: the three images.
  [[nodiscard]] std::uint64_t bytes() const;
  /// Corners, edges, joint.
  [[nodiscard]] std::array<DatabaseFiles, 3> databases() const;

 private:
  std::filesystem::path directory_;
  Metric metric_;
  std::uint64_t memory_;
  SetLayout layouts_;
};

/// The sets whose joint database is in the folder, packed or not, smallest first.
std::vector<SetName> findSets(const std::filesystem::path& directory, Metric metric);

/// Each database of each set in the folder, once, whatever its metric.
std::vector<DatabaseFiles> findDatabases(const std::filesystem::path& directory);

/// A `cubestar-pdb build` command, quoted for the shell. With `memory` 0 it has no `--memory`.
std::string buildCommand(const std::filesystem::path& directory, Metric metric,
                         std::uint64_t memory);

}  // namespace cubestar

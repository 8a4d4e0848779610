#include "common/store/catalog.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "common/cube/move.hpp"
#include "common/store/header.hpp"
#include "common/system/environment.hpp"
#include "common/system/fields.hpp"
#include "common/system/shell.hpp"
#include "common/system/size.hpp"

namespace cubestar {
namespace {

/// As in `htm` and `atm_2_3`, since not every file system or copying tool takes a colon.
std::string spellingOf(Metric metric) {
  std::string name = toString(metric);
  std::ranges::replace_if(
      name, [](char letter) { return letter == ':' || letter == ','; }, '_');
  return name;
}

std::vector<Metric> allMetrics() {
  std::vector<Metric> metrics;
  for (const auto kind : {Metric::Kind::Face, Metric::Kind::Slice, Metric::Kind::Axial}) {
    for (int half = 1; half <= 9; ++half) {
      for (int quarter = (half + 1) / 2; quarter <= half; ++quarter) {
        metrics.emplace_back(kind, quarter, half);
      }
    }
  }
  return metrics;
}

/// As in corners-htm.pdb and joint-htm-4G.pdb.
std::string imageName(Kind kind, Metric metric, std::uint64_t memory) {
  const std::string size = kind == Kind::Joint ? fmt::format("-{}", sizeArgument(memory)) : "";
  return fmt::format("{}-{}{}.pdb", nameOf(kind), spellingOf(metric), size);
}

std::string archiveName(const std::string& imageName) { return imageName + ".zst"; }

}  // namespace

std::filesystem::path defaultDatabaseDirectory() {
  std::filesystem::path directory = environmentVariable("CUBESTAR_PDB_DIR");
  if (directory.empty()) directory = userDirectory("XDG_DATA_HOME", ".local/share");
  if (directory.empty()) {
    throw SystemError("no folder for the databases: set CUBESTAR_PDB_DIR or HOME");
  }
  return directory;
}

std::string nameOf(const DatabaseFiles& files) { return files.image.stem(); }

SetName::SetName(std::filesystem::path directory, Metric metric, std::uint64_t memory)
    : directory_(std::move(directory)),
      metric_(metric),
      // One that is out of range stays as it is, for the message.
      memory_(memory < kLeastMemory ? memory : memory - memory % kMegabyte),
      layouts_(planSet(metric, memory_)) {}

std::uint64_t SetName::bytes() const {
  std::uint64_t total = 0;
  for (const Layout& layout : layouts_) total += imageBytes(layout);
  return total;
}

std::array<DatabaseFiles, 3> SetName::databases() const {
  const auto filesOf = [&](const Layout& layout) {
    const std::string name = imageName(layout.kind, metric_, memory_);
    return DatabaseFiles{layout, directory_ / name, directory_ / archiveName(name),
                         buildCommand(directory_, metric_, memory_)};
  };
  return {filesOf(layouts_[0]), filesOf(layouts_[1]), filesOf(layouts_[2])};
}

std::vector<SetName> findSets(const std::filesystem::path& directory, Metric metric) {
  std::set<std::uint64_t> sizes;
  for (const std::string& name : namesIn(directory)) {
    const std::uint64_t number = leadingNumber(name.substr(name.rfind('-') + 1)).value_or(0);
    for (const std::uint64_t memory : {number * kMegabyte, number * kGigabyte}) {
      if (memory < kLeastMemory || memory > kGreatestMemory) continue;
      const std::string image = imageName(Kind::Joint, metric, memory);
      if (name == image || name == archiveName(image)) sizes.insert(memory);
    }
  }
  std::vector<SetName> sets;
  sets.reserve(sizes.size());
  for (const std::uint64_t memory : sizes) sets.emplace_back(directory, metric, memory);
  return sets;
}

std::vector<DatabaseFiles> findDatabases(const std::filesystem::path& directory) {
  std::vector<DatabaseFiles> all;
  for (const Metric metric : allMetrics()) {
    for (const SetName& set : findSets(directory, metric)) {
      for (const DatabaseFiles& files : set.databases()) {
        if (std::ranges::count(all, files.image, &DatabaseFiles::image) == 0) all.push_back(files);
      }
    }
  }
  return all;
}

std::string buildCommand(const std::filesystem::path& directory, Metric metric,
                         std::uint64_t memory) {
  std::string command = "cubestar-pdb build --pdb-dir " + shellQuoted(directory.string());
  if (metric != Metric()) command += fmt::format(" --metric {}", toString(metric));
  if (memory != 0) command += " --memory " + sizeArgument(memory);
  return command;
}

}  // namespace cubestar

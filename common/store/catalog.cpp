#include "common/store/catalog.hpp"

#include <fmt/format.h>

#include <set>
#include <utility>

#include "common/cube/move.hpp"
#include "common/store/header.hpp"
#include "common/system/fields.hpp"
#include "common/system/shell.hpp"
#include "common/system/size.hpp"

namespace cubestar {
namespace {

/// As in corners-htm.pdb and joint-htm-4G.pdb.
std::string imageName(Kind kind, Metric metric, std::uint64_t memory) {
  const std::string size = kind == Kind::Joint ? fmt::format("-{}", sizeArgument(memory)) : "";
  return fmt::format("{}-{}{}.pdb", nameOf(kind), toString(metric), size);
}

std::string archiveName(const std::string& imageName) { return imageName + ".zst"; }

}  // namespace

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

std::string buildCommand(const std::filesystem::path& directory, Metric metric,
                         std::uint64_t memory) {
  std::string command = "cubestar-pdb build --pdb-dir " + shellQuoted(directory.string());
  if (metric != Metric::Htm) command += fmt::format(" --metric {}", toString(metric));
  if (memory != 0) command += " --memory " + sizeArgument(memory);
  return command;
}

}  // namespace cubestar

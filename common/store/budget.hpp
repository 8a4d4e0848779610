// What a set needs of the memory and the disk, and which set a machine can afford.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

#include "common/store/catalog.hpp"

namespace cubestar {

/// The `--memory` of a plain `cubestar-pdb build`: 4G, or less if the memory or disk is short.
/// If nothing fits it is kLeastMemory.
std::uint64_t defaultMemory(const std::filesystem::path& directory, Metric metric);

/// At most the disk space that the set's missing files will take.
std::uint64_t diskNeed(const SetName& set);

/// The memory that it takes to generate or search so many bytes of databases.
std::uint64_t memoryNeed(std::uint64_t databaseBytes);

/// At most the size of a database's .zst file.
std::uint64_t archiveBound(const Layout& layout);

/// For the end of a message: the `--memory` that fits and the command for it, or that none does.
std::string adviceOnSize(const std::filesystem::path& directory, Metric metric);

}  // namespace cubestar

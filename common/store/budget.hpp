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

/// The same for a set that is generated into memory and has no files.
std::uint64_t defaultMemoryWithoutFiles();

/// At most the disk space that the set's missing files will take.
std::uint64_t diskNeed(const SetName& set);

/// The memory that it takes to generate or search so many bytes of databases.
std::uint64_t memoryNeed(std::uint64_t databaseBytes);

/// The memory that must be available to search the set. Files on tmpfs have taken theirs already.
std::uint64_t memoryToSolve(const SetName& set);

/// At most the size of a database's .zst file.
std::uint64_t archiveBound(const Layout& layout);

/// At most the size of the largest of the set's files.
std::uint64_t largestFile(const SetName& set);

/// For a message: what the set needs of the memory, and that only `available` is free.
std::string memoryShortage(const SetName& set, std::uint64_t available);

/// For the end of a message: the command for a smaller set that fits, or that none does.
std::string adviceOnSize(const SetName& tooLarge);

/// Throws SystemError, with the need, what there is and what fits, unless there is memory for so
/// many bytes of the set's databases.
void requireMemory(const SetName& set, std::uint64_t databaseBytes);

/// The same, unless there is room for `bytes` more in its folder, with `fileBytes` in one file.
/// On tmpfs, they must fit the memory too.
void requireDisk(const SetName& set, std::uint64_t bytes, std::uint64_t fileBytes);

}  // namespace cubestar

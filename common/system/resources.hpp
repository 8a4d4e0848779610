// What this process may use, within the limits of its container and of `ulimit`.
#pragma once

#include <cstdint>
#include <filesystem>

namespace cubestar {

/// The cores in the affinity mask, or fewer under a cgroup's quota. `root` holds proc/ and sys/.
unsigned usableCores(const std::filesystem::path& root = "/");

/// `requested`, or every usable core if that is 0.
unsigned threadsOrAllCores(unsigned requested);

/// The bytes that can be had without swapping. Cached files count as free.
std::uint64_t availableMemory(const std::filesystem::path& root = "/");

/// Under `ulimit -v`, makes each later thread of the process reserve half a megabyte of addresses
/// and not seventy, so that the memory needed hardly depends on the threads.
void economiseOnAddresses();

/// The bytes that can be written in a folder, which need not exist yet.
std::uint64_t freeDisk(const std::filesystem::path& directory);

/// Whether a file or folder, which need not exist yet, is on tmpfs or ramfs.
bool isInMemory(const std::filesystem::path& path);

/// The size of the largest file that may be written.
std::uint64_t fileSizeLimit();

}  // namespace cubestar

// A stamp records that a file passed a full check, so that it need not be read again until its
// size, inode or change time is another.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>

#include "common/system/file.hpp"

namespace cubestar {

enum class Check : std::uint8_t { IfChanged, InFull };

/// Calls `checkContent`, which throws DatabaseError for a bad file, unless `check` and a stamp
/// allow otherwise. A file that passes is stamped; one that fails loses its stamp; one that changes
/// meanwhile fails. `checksum` is the one in its header.
void checkAndStamp(const File& file, std::uint64_t checksum, Check check,
                   const std::function<void()>& checkContent);

/// Removes a file, if it is there, and its stamp.
void removeWithStamp(const std::filesystem::path& path);

}  // namespace cubestar

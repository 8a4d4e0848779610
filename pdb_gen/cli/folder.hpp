// What the commands that look over a whole folder have in common.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "common/store/survey.hpp"
#include "common/store/table_cache.hpp"

namespace cubestar::cli {

void printNotice(std::string_view message);

/// Each database of each set, once. Throws MissingDatabaseError if the folder has neither a set nor
/// a kept table.
std::vector<DatabaseFiles> allDatabases(const std::filesystem::path& directory);

/// Passes that show their progress, for as long as they or their maker last.
PassMaker shownPasses(unsigned threads);

/// Empty if the kept table is sound.
std::string faultOfKept(const TableCache& cache, const std::string& name, unsigned threads);

}  // namespace cubestar::cli

#pragma once

#include <filesystem>

#include "common/pdb/table.hpp"
#include "cubestar/types.hpp"

namespace cubestar {

/// A folder with the `--memory 32M` set of the metric, as this build's `cubestar-pdb` generates it.
/// All tests share it: one that alters files must work on a copy.
const std::filesystem::path& testDatabases(Metric metric = Metric::Htm);

/// That set, open for as long as the process lasts.
const SetTables& testTables(Metric metric = Metric::Htm);

}  // namespace cubestar

#pragma once

#include <filesystem>

#include "cubestar/types.hpp"

namespace cubestar {

/// A folder with the `--memory 32M` set of the metric, as this build's `cubestar-pdb` generates it.
/// All tests share it: one that alters files must work on a copy.
const std::filesystem::path& testDatabases(Metric metric = Metric::Htm);

}  // namespace cubestar

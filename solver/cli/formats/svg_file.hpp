// Saves a drawing without putting any of the user's files at risk.
#pragma once

#include <filesystem>
#include <string_view>

namespace cubestar::cli {

/// Writes `svg` to `path`, or to where that leads if it is a link. A file that has content is
/// replaced only if its own name ends in .svg, and only by a whole picture.
void writeSvg(const std::filesystem::path& path, std::string_view svg);

}  // namespace cubestar::cli

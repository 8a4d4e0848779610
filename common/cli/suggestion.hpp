// Guesses what a mistyped word was meant to be.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cubestar::cli {

/// The nearest of the lower-case `names`, if `word` is a slip or two away from it, is its
/// beginning, goes on from it with more letters, or differs only in case.
std::optional<std::string> suggest(std::string_view word, const std::vector<std::string>& names);

}  // namespace cubestar::cli

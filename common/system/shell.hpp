// Text for the commands that messages suggest.
#pragma once

#include <string>
#include <string_view>

namespace cubestar {

/// `text` as one word of a POSIX shell: in quotes, if it needs them.
std::string shellQuoted(std::string_view text);

}  // namespace cubestar

#include "common/cli/exit_code.hpp"

#include <algorithm>
#include <array>
#include <new>

#include "cubestar/types.hpp"

namespace cubestar::cli {

ExitCode worse(ExitCode a, ExitCode b) {
  constexpr std::array kBestFirst = {ExitCode::Success,  ExitCode::Negative, ExitCode::Timeout,
                                     ExitCode::BadInput, ExitCode::Failure,  ExitCode::Interrupted};
  return std::ranges::find(kBestFirst, a) < std::ranges::find(kBestFirst, b) ? b : a;
}

ExitCode exitCodeOf(const std::exception& error) {
  return dynamic_cast<const InputError*>(&error) != nullptr ? ExitCode::BadInput
                                                            : ExitCode::Failure;
}

std::string messageOf(const std::exception& error) {
  return dynamic_cast<const std::bad_alloc*>(&error) != nullptr ? "out of memory" : error.what();
}

}  // namespace cubestar::cli

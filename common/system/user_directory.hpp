// Where a user's files go, by the XDG convention.
#pragma once

#include <cstdlib>
#include <filesystem>

namespace cubestar {

/// The path in an environment variable. Empty if it is not set.
inline std::filesystem::path pathFromEnvironment(const char* variable) {
  const char* value = std::getenv(variable);
  return value == nullptr ? "" : value;
}

/// $VARIABLE/cubestar, else ~/FALLBACK/cubestar. Empty if $HOME is not set either.
inline std::filesystem::path userDirectory(const char* variable, const char* fallback) {
  if (const auto base = pathFromEnvironment(variable); !base.empty()) return base / "cubestar";
  const auto home = pathFromEnvironment("HOME");
  return home.empty() ? home : home / fallback / "cubestar";
}

}  // namespace cubestar

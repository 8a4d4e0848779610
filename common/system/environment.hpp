// Environment variables, and the folders that they name.
#pragma once

#include <cstdlib>
#include <filesystem>
#include <string_view>

namespace cubestar {

/// Empty if it is not set.
inline std::string_view environmentVariable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

/// By the XDG convention: $VARIABLE/cubestar, else ~/FALLBACK/cubestar, else empty.
inline std::filesystem::path userDirectory(const char* variable, const char* fallback) {
  const std::filesystem::path base = environmentVariable(variable);
  if (!base.empty()) return base / "cubestar";
  const std::filesystem::path home = environmentVariable("HOME");
  return home.empty() ? home : home / fallback / "cubestar";
}

}  // namespace cubestar

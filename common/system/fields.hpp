// The numbers in the kernel's text files.
#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace cubestar {

/// The number that `text` starts with, after any blanks.
inline std::optional<std::uint64_t> leadingNumber(std::string_view text) {
  const std::size_t start = text.find_first_not_of(" \t");
  if (start == std::string_view::npos) return std::nullopt;
  std::uint64_t number = 0;
  const auto result = std::from_chars(&text[start], text.data() + text.size(), number);
  return result.ec == std::errc{} ? std::optional(number) : std::nullopt;
}

/// The number on the first line that starts with `key`.
inline std::optional<std::uint64_t> numberAfter(std::string_view text, std::string_view key) {
  if (text.starts_with(key)) return leadingNumber(text.substr(key.size()));
  const std::size_t lineEnd = text.find('\n' + std::string(key));
  if (lineEnd == std::string_view::npos) return std::nullopt;
  return leadingNumber(text.substr(lineEnd + 1 + key.size()));
}

}  // namespace cubestar

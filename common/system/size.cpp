#include "common/system/size.hpp"

#include <fmt/format.h>

#include <array>
#include <cctype>
#include <charconv>
#include <cmath>

#include "cubestar/types.hpp"

namespace cubestar {
namespace {

/// The bytes in a unit such as "", "B", "M", "MB" or "MIB", or 0 if there is no such unit.
double bytesPer(std::string unit) {
  for (char& c : unit) c = static_cast<char>(std::toupper(static_cast<unsigned char>(c)));
  if (unit.starts_with(' ')) unit.erase(0, 1);
  if (unit.ends_with('B')) unit.pop_back();
  if (unit.empty()) return 1;
  const std::size_t prefix = std::string_view("KMGT").find(unit[0]);
  const bool binary = unit.substr(1) == "I";
  if (prefix == std::string_view::npos || (unit.size() > 1 && !binary)) return 0;
  return std::pow(binary ? 1024 : 1000, prefix + 1);
}

}  // namespace

std::uint64_t parseSize(std::string_view text) {
  const char* end = text.data() + text.size();
  double number = 0;
  const auto [stop, error] = std::from_chars(text.data(), end, number, std::chars_format::fixed);
  const double unit = bytesPer({stop, end});
  const bool inRange = number >= 0 && number * unit < 1e18;
  if (error != std::errc{} || unit == 0 || !inRange) {
    throw InputError(fmt::format("'{}' is not a size such as 4G, 1.5G or 128M", text));
  }
  return std::llround(number * unit);
}

std::string formatSize(std::uint64_t bytes) {
  constexpr std::array kUnits = {"bytes", "kB", "MB", "GB", "TB", "PB", "EB"};
  auto number = static_cast<double>(bytes);
  std::size_t unit = 0;
  for (; number >= 999.5; ++unit) number /= 1000;
  return fmt::format("{:.3g} {}", number, kUnits[unit]);
}

std::string sizeArgument(std::uint64_t bytes) {
  if (bytes % kGigabyte == 0) return fmt::format("{}G", bytes / kGigabyte);
  if (bytes % kMegabyte == 0) return fmt::format("{}M", bytes / kMegabyte);
  return std::to_string(bytes);
}

}  // namespace cubestar

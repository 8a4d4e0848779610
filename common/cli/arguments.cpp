#include "common/cli/arguments.hpp"

#include <fmt/format.h>

namespace cubestar::cli {

std::optional<std::string> Arguments::text(std::string_view name) const {
  const auto found = options.find(name);
  if (found == options.end()) return std::nullopt;
  return found->second;
}

std::optional<double> Arguments::seconds(std::string_view name) const {
  constexpr double kGreatest = 1e9;  // Fits a clock's nanoseconds.
  const std::optional<std::string> digits = text(name);
  if (!digits) return std::nullopt;
  double value = 0;
  const char* end = digits->data() + digits->size();
  const auto [stop, error] = std::from_chars(digits->data(), end, value, std::chars_format::fixed);
  const bool inRange = value > 0 && value <= kGreatest;  // False for "nan".
  if (error != std::errc{} || stop != end || !inRange) {
    refuse(name, "a number of seconds above 0 and up to 1000000000, such as 30 or 0.5");
  }
  return value;
}

void Arguments::refuse(std::string_view name, std::string_view wanted) const {
  throw UsageError(fmt::format("--{} needs {}, not '{}'", name, wanted, text(name).value_or("")));
}

}  // namespace cubestar::cli

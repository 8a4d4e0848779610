// The options and positional arguments that one command was given.
#pragma once

#include <charconv>
#include <concepts>
#include <functional>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cubestar/types.hpp"

namespace cubestar::cli {

/// A wrong call. Its message is followed by a pointer to the command's help.
class UsageError : public InputError {
 public:
  using InputError::InputError;
};

/// Decimal digits alone: `1e3`, `+1` and `2x` give nothing, and so does a number out of range.
template <std::integral Integer>
std::optional<Integer> wholeNumber(std::string_view digits) {
  Integer value{};
  const char* end = digits.data() + digits.size();
  const auto [stop, error] = std::from_chars(digits.data(), end, value);
  return error == std::errc{} && stop == end ? std::optional(value) : std::nullopt;
}

/// Options are named without their dashes. A reader gives nothing for an option that is absent,
/// and throws UsageError, naming the option, for a value that it does not accept.
struct Arguments {
  std::map<std::string, std::string, std::less<>> options;  ///< A flag's value is empty.
  std::vector<std::string> positional;

  [[nodiscard]] bool has(std::string_view name) const { return options.contains(name); }

  [[nodiscard]] std::optional<std::string> text(std::string_view name) const;

  template <std::integral Integer>
  [[nodiscard]] std::optional<Integer> integer(
      std::string_view name, Integer least = 0,
      Integer greatest = std::numeric_limits<Integer>::max()) const {
    const std::optional<std::string> digits = text(name);
    if (!digits) return std::nullopt;
    const std::optional<Integer> value = wholeNumber<Integer>(*digits);
    if (!value || value < least || value > greatest) {
      refuse(name,
             "a whole number from " + std::to_string(least) + " to " + std::to_string(greatest));
    }
    return value;
  }

  /// A decimal such as `30` or `0.5`, above 0 and at most 10^9.
  [[nodiscard]] std::optional<double> seconds(std::string_view name) const;

  /// What `reader` makes of the value. An InputError that it throws gets the option's name.
  template <std::invocable<const std::string&> Reader>
  [[nodiscard]] auto read(std::string_view name, const Reader& reader) const
      -> std::optional<decltype(reader(std::string()))> {
    const std::optional<std::string> value = text(name);
    try {
      return value ? std::optional(reader(*value)) : std::nullopt;
    } catch (const InputError& error) {
      throw UsageError("--" + std::string(name) + ": " + error.what());
    }
  }

  /// Throws UsageError: "--NAME needs WANTED, not 'VALUE'".
  [[noreturn]] void refuse(std::string_view name, std::string_view wanted) const;
};

}  // namespace cubestar::cli
